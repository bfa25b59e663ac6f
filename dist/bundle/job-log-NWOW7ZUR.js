import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  JobLog,
  inert
} from "./chunk-BR6O63EY.js";
import "./chunk-OFDJI62T.js";
import "./chunk-R4ZTUUAH.js";
import "./chunk-KZDQGFJB.js";
import "./chunk-Q4CRIXPR.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-YGCYTDRO.js";
import "./chunk-OBL6MVIO.js";
export {
  JobLog,
  inert
};
