// In the one-page game this takes the place of `api.js`: the game's routes, with no server.

import { keeper } from "./keeper.js";

export const get = async () => keeper.view();
export const post = async (path, fields = {}) => keeper.move(path.split("/").pop(), fields);
export const persistently = (send) => send();
