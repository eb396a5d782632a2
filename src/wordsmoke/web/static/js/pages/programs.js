import { $ } from "../dom.js";
import { showSample } from "../game/drawings.js";

showSample($("#calculator"), "hp41");
