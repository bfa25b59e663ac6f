import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  annotateInLog,
  remark
} from "./chunk-KM3A4TNQ.js";
import "./chunk-R4ZTUUAH.js";
import "./chunk-KZDQGFJB.js";
import "./chunk-Q4CRIXPR.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-YGCYTDRO.js";
import "./chunk-OBL6MVIO.js";
export {
  annotateInLog,
  remark
};
