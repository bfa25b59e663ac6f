"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var l=Object.defineProperty;var O=Object.getOwnPropertyDescriptor;var g=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var M=(n,o)=>{for(var t in o)l(n,t,{get:o[t],enumerable:!0})},p=(n,o,t,c)=>{if(o&&typeof o=="object"||typeof o=="function")for(let s of g(o))!j.call(n,s)&&s!==t&&l(n,s,{get:()=>o[s],enumerable:!(c=O(o,
s))||c.enumerable});return n};var y=n=>p(l({},"__esModule",{value:!0}),n);var w={};M(w,{id:()=>D,ids:()=>P,modules:()=>S});module.exports=y(w);const D=5597,P=[5597,7978],S={67978:((n,o,t)=>{t.d(o,{Ev:()=>v,SO:()=>u,U_:()=>f});var c=t(80144),s=t(43228);function f(e,_,r){const[
a,i]=typeof r=="string"?[r,r]:[r("it"),r("them")],m=`${e.id} (\`${(0,c.jt)(e.command)}\`) did not run: ${a}`;return{step:e,by:_,why:a,reason:m,sharedReason:i}}function v({tier:e}){return(0,s.lG)(e)||e===
"coverage"}function u(e,_){const r=e.filter(({tier:d})=>d==="coverage"==(_.tier==="coverage")),a=({directory:d,command:E})=>d===_.directory&&(0,c.jt)(E)===(0,c.jt)(_.command),{work:i}=_.profile,m=new Set(
r.flatMap(({profile:d})=>d.work));return r.some(a)||i.length>0&&i.every(d=>m.has(d))}})};
