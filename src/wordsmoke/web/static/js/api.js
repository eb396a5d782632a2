// Talking to the server. A refusal becomes an Error with the server's sentence and its status.

import { locale, tr } from "./locale.js";

export async function request(method, path, body) {
  let response;
  try {
    response = await fetch(`/api/${path}`, { method, body, headers: { "Accept-Language": locale } });
  } catch {
    throw Object.assign(new Error(tr("The server cannot be reached. Check the connection, and try again.")), { status: 0 });
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(error ?? tr("The server answered {status}.", { status: response.status })), { status: response.status });
}

export const get = async (path) => (await request("GET", path)).json();
export const post = async (path, fields = {}) => (await request("POST", path, JSON.stringify(fields))).json();

/** For a request that is safe to repeat: ride out a short gap in the Wi-Fi. */
export async function persistently(send) {
  for (const pause of [300, 1000, 2500]) {
    try {
      return await send();
    } catch (error) {
      if (error.status !== 0) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return send();
}
