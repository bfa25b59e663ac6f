import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  givenFiles,
  performReport
} from "./chunk-Y2SEOV4E.js";
import "./chunk-JK4HSUAM.js";
import "./chunk-PZQHQGAW.js";
import "./chunk-ITJZSOCV.js";
import "./chunk-4S5QCSRX.js";
import "./chunk-MNVEII3L.js";
import "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";
export {
  givenFiles,
  performReport
};
