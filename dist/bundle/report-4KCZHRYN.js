import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  givenFiles,
  performReport
} from "./chunk-AXWCWNGH.js";
import "./chunk-UFJ56AGT.js";
import "./chunk-TZES2XM3.js";
import "./chunk-DSA7SIUU.js";
import "./chunk-FNPDEY4Y.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-7A32D7DR.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";
export {
  givenFiles,
  performReport
};
