"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var u=Object.defineProperty;var i=Object.getOwnPropertyDescriptor;var m=Object.getOwnPropertyNames;var I=Object.prototype.hasOwnProperty;var O=(t,e)=>{for(var n in e)u(t,n,{get:e[n],enumerable:!0})},_=(t,e,n,c)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of m(e))!I.call(t,o)&&o!==n&&u(t,o,{get:()=>e[o],enumerable:!(c=i(e,
o))||c.enumerable});return t};var g=t=>_(u({},"__esModule",{value:!0}),t);var N={};O(N,{id:()=>p,ids:()=>f,modules:()=>D});module.exports=g(N);const p=8734,f=[8734],D={28734:((t,e,n)=>{n.d(e,{Problem:()=>r,RS:()=>o,Uu:()=>c,messageOf:()=>E,ny:()=>a});const c=["DEPENDENCY_MI\
SSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function o(s){return{cause:`The disk is full: ${s}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class r extends Error{blocker;constructor(R){
super(`${R.cause} ${R.remedy}`),this.blocker=R}}class a extends r{constructor(R,l,d={}){super({cause:R,remedy:l,category:"VALIDATION_ERROR",...d})}}function E(s){return typeof s=="object"&&s!==null&&"\
message"in s?String(s.message):String(s)}})};
