import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  TEARDOWNS_STATE,
  runPost
} from "./chunk-Y4ZYFQ2Q.js";
import "./chunk-OBL6MVIO.js";
export {
  TEARDOWNS_STATE,
  runPost
};
