// What the browser remembers. Storage may be blocked or full, and the pages must work anyway.

function jsonStorage(storage) {
  return {
    get(key) {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    keys() {
      try {
        return Object.keys(window[storage]);
      } catch {
        return [];
      }
    },
    /** Null forgets. Returns whether the value was kept; if not, the old one stays. */
    set(key, value) {
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const tab = jsonStorage("sessionStorage");
export const device = jsonStorage("localStorage");

// `crypto.randomUUID` is missing over plain HTTP.
export const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(16).padStart(8, "0")).join("");
