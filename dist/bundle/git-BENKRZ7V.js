import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  git
} from "./chunk-E2RXIV5V.js";
import "./chunk-RKJNNV37.js";
import "./chunk-YGCYTDRO.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";
export {
  git
};
