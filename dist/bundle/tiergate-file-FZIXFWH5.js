import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  readTiergateFile,
  sourceOf,
  tierConfig
} from "./chunk-BDBKIIBQ.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-FT4FDLNJ.js";
import "./chunk-DZUJO5NK.js";
import "./chunk-27JIAYMG.js";
import "./chunk-VDHO5HOC.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";
export {
  readTiergateFile,
  sourceOf,
  tierConfig
};
