"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var E=Object.defineProperty;var D=Object.getOwnPropertyDescriptor;var M=Object.getOwnPropertyNames;var O=Object.prototype.hasOwnProperty;var e=(t,s)=>{for(var n in s)E(t,n,{get:s[n],enumerable:!0})},f=(t,s,n,d)=>{if(s&&typeof s=="object"||typeof s=="function")for(let o of M(s))!O.call(t,o)&&o!==n&&E(t,o,{get:()=>s[o],enumerable:!(d=D(s,
o))||d.enumerable});return t};var v=t=>f(E({},"__esModule",{value:!0}),t);var j={};e(j,{id:()=>L,ids:()=>y,modules:()=>C});module.exports=v(j);const L=7052,y=[7052],C={7052:((t,s,n)=>{n.r(s),n.d(s,{openBase:()=>i});var d=n(98614),o=n(7801),P=n(18159);async function i(B,g){const{
mode:l}=g.settings.inputs,{changedLines:h}=g.settings.config.coverage,a=await(0,o.Y)(B,g);if("why"in a){const m=(0,d.c0)({ref:B,why:a.why,gatesChangedLines:l!=="plan"&&!!h});return{part:l==="report"&&
h===null?{}:m}}return{part:{change:{base:a.mergeBase,lines:(0,P.H)(a.files),coverage_target:h}},change:a,guard:l==="report"?void 0:await(await Promise.all([n.e(8815),n.e(4006),n.e(8081),n.e(546),n.e(244),
n.e(4204),n.e(9593),n.e(513),n.e(9532)]).then(n.bind(n,99532))).startGuard(a,g)}}})};
