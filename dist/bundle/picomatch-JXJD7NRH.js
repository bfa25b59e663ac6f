import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  require_picomatch
} from "./chunk-WGYG45EJ.js";
import "./chunk-OBL6MVIO.js";
export default require_picomatch();
