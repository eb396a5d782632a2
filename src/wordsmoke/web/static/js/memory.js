// What the browser remembers. Storage may be blocked or full, and the pages must work anyway.

function shelf(storage) {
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

export const tab = shelf("sessionStorage");
export const device = shelf("localStorage");
