// The challenges made in this browser. Their private keys stay here, and out of the address bar,
// which a class may be looking at.

import { device, tab } from "../memory.js";

/** Each is `{key, invitation, title, live, made}`, latest first. One that the first release kept has no invitation. */
export const challengesMade = () => device.get("challenges") ?? [];

export const isRemembered = (key) => challengesMade().some((one) => one.key === key);

export const keyFor = (invitation) =>
  tab.get(`key:${invitation}`) ?? challengesMade().find((one) => one.invitation === invitation)?.key;

/** Returns whether it was kept. */
export const holdInTab = ({ key, invitation }) => tab.set(`key:${invitation}`, key);

export function rememberChallenge({ key, invitation, title, live }) {
  const all = isRemembered(key) ? challengesMade() : [{ key, made: Date.now() }, ...challengesMade()];
  return device.set("challenges", all.map((one) => (one.key === key ? { ...one, invitation, title, live } : one)));
}

export function forgetChallenge({ key, invitation }) {
  tab.set(`key:${invitation}`, null);
  device.set("challenges", challengesMade().filter((one) => one.key !== key));
}

export const projectorPage = ({ invitation, live }) => `/c/${invitation}/${live ? "lesson" : "poster"}`;
