import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  blockerOf,
  execute
} from "./chunk-5EBPBBFM.js";
import "./chunk-BBEBDVEA.js";
import "./chunk-TPL2NKHW.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-LWPMATRW.js";
import "./chunk-27JIAYMG.js";
import "./chunk-VQEEXSJT.js";
import "./chunk-63HPGF4Y.js";
import "./chunk-O5MLJHUB.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-T3PGVIDV.js";
import "./chunk-ITJZSOCV.js";
import "./chunk-4S5QCSRX.js";
import "./chunk-MNVEII3L.js";
import "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-KZDQGFJB.js";
import "./chunk-IOZ3C4DM.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-RKJNNV37.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";
export {
  blockerOf,
  execute
};
