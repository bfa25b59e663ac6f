"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var n=Object.defineProperty;var x=Object.getOwnPropertyDescriptor;var d=Object.getOwnPropertyNames;var i=Object.prototype.hasOwnProperty;var _=(s,t)=>{for(var o in t)n(s,o,{get:t[o],enumerable:!0})},a=(s,t,o,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let e of d(t))!i.call(s,e)&&e!==o&&n(s,e,{get:()=>t[e],enumerable:!(r=x(t,
e))||r.enumerable});return s};var f=s=>a(n({},"__esModule",{value:!0}),s);var h={};_(h,{id:()=>l,ids:()=>w,modules:()=>b});module.exports=f(h);const l=8011,w=[8011],b={68011:((s,t,o)=>{const r=o(96782),e=(p,c,u)=>{try{c=new r(c,u)}catch{return!1}return c.test(p)};s.exports=
e})};
