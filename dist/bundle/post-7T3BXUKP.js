import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  TEARDOWNS_STATE,
  runPost
} from "./chunk-7RR6XTOY.js";
import "./chunk-OBL6MVIO.js";
export {
  TEARDOWNS_STATE,
  runPost
};
