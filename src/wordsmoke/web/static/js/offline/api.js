// In the one-page game this takes the place of `api.js`: the game's routes, with no server.

import { current } from "./current.js";

export const get = async () => current.view();
export const post = async (path, fields = {}) => current.move(path.split("/").pop(), fields);
export const persistently = (send) => send();
