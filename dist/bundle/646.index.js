"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var u=Object.defineProperty;var e=Object.getOwnPropertyDescriptor;var g=Object.getOwnPropertyNames;var B=Object.prototype.hasOwnProperty;var m=(s,t)=>{for(var n in t)u(s,n,{get:t[n],enumerable:!0})},L=(s,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of g(t))!B.call(s,i)&&i!==n&&u(s,i,{get:()=>t[i],enumerable:!(o=e(t,
i))||o.enumerable});return s};var R=s=>L(u({},"__esModule",{value:!0}),s);var h={};m(h,{id:()=>U,ids:()=>r,modules:()=>A});module.exports=R(h);const U=646,r=[646],A={646:((s,t,n)=>{n.d(t,{findCheckout:()=>T});var o=n(73024),i=n.n(o),D=n(76760),j=n.n(D),C=n(26570),a=n(31650),
d=n(69757),l=n(41228);const I=4;function f(_,E){const O=(0,o.existsSync)((0,D.join)(_,".git"));if(E===I||O&&E>0)return O?[_]:[];const M=(0,a.wX)(_).filter(P=>![".git","node_modules"].includes(P));return[
...O?[_]:[],...M.flatMap(P=>f((0,D.join)(_,P),E+1))]}function T(_,E){const O=c=>((0,d.s0)(c,["config","remote.origin.url"])?.toString().trim()??"").replace(/\.git$/,"").split(/[/:]/).slice(-2).join("/").
toLowerCase()===E.GITHUB_REPOSITORY?.toLowerCase()||(0,d.Qo)(c)?.sha===E.GITHUB_SHA;if((0,o.existsSync)((0,D.join)(_,".git"))&&O(_))return".";const M=f(_,0),P=M.find(O)??[_,...M].find(c=>(0,C.BF)(c).length>
0);return P&&(0,l.p)(_,P)||"."}})};
