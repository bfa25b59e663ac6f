import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  blockerOf,
  execute
} from "./chunk-GA6Y32N2.js";
import "./chunk-GIC343C5.js";
import "./chunk-SLYFV72B.js";
import "./chunk-IC2GDDBL.js";
import "./chunk-TZES2XM3.js";
import "./chunk-DSA7SIUU.js";
import "./chunk-FNPDEY4Y.js";
import "./chunk-KZDQGFJB.js";
import "./chunk-CX3DOPNW.js";
import "./chunk-RKJNNV37.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-27JIAYMG.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-7A32D7DR.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";
export {
  blockerOf,
  execute
};
