"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var $=Object.defineProperty;var E=Object.getOwnPropertyDescriptor;var M=Object.getOwnPropertyNames;var T=Object.prototype.hasOwnProperty;var C=(u,o)=>{for(var r in o)$(u,r,{get:o[r],enumerable:!0})},L=(u,o,r,i)=>{if(o&&typeof o=="object"||typeof o=="function")for(let s of M(o))!T.call(u,s)&&s!==r&&$(u,s,{get:()=>o[s],enumerable:!(i=E(o,
s))||i.enumerable});return u};var O=u=>L($({},"__esModule",{value:!0}),u);var b={};C(b,{id:()=>g,ids:()=>D,modules:()=>S});module.exports=O(b);const g=6898,D=[6898],S={16898:((u,o,r)=>{r.d(o,{JobLog:()=>_});var i=r(77598),s=r.n(i),c=r(33838),h=r(87288),d=r(13629);const p=`t\
sc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function m(t){return(0,d.TN)(t).replaceAll("##[","## [")}class _{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(n){this.removeMatchers(),(0,c.Oh)(m(n))}output(n){if(n==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=n.endsWith(`
`),!(process.stdout.write(n)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(n,e){this.resumeCommands(),(0,c.N4)();const l=(0,h.C)(this.colour)(e?"green":"red",e?"\u2713":"\u2717");
process.stdout.write(`${l} ${m(n)}
`)}mask(n){this.resumeCommands(),(0,c.Pq)(n)}print(n){this.output(n),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
p.map(n=>`::remove-matcher owner=${n}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,i.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(n=>{const e=()=>{process.stdout.off("drain",e).off("close",e),this.drained=void 0,n()};process.stdout.on("drain",e).on("close",e)})}}}),4461:((u,o,r)=>{
r.d(o,{CQ:()=>_,S5:()=>p,TM:()=>h,fL:()=>m,hS:()=>d,wh:()=>c});const i=/[\x00-\x08\x0b-\x1f\x7f]/,s=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function c(t){return i.test(t)?t.replace(s,"").replace(/\r\n?/g,`
`):t}function h(t){return t.trimStart().split(`
`,1)[0]??""}function d(t,n,e=`${n}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?n:e}`}function p(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const n=Math.round(t/1e3);return`${Math.floor(n/60)} min${n%60?` ${n%60} s`:""}`}function m(t){return`${Math.floor(t*100+1e-9)/100}%`}function _({commit:t,uncommitted:n}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${n?" with uncommitted changes":""}`}}),87288:((u,o,r)=>{r.d(o,{C:()=>s});const i={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function s(c){return(h,d)=>c&&d?`\x1B[${i[h]}\
m${d}\x1B[0m`:d}}),13629:((u,o,r)=>{r.d(o,{$Q:()=>c,Dt:()=>t,TN:()=>d,UV:()=>m,Wp:()=>h,w$:()=>_});var i=r(4461);const s="\u2026";function c(n,e){return n.length<=e?n:n.slice(0,e-1).replace(/[\ud800-\udbff]$/,
"")+s}function h(n,e){if(Buffer.byteLength(n)<=e)return n;const l=new Uint8Array(Math.max(0,e-Buffer.byteLength(s)));return n.slice(0,new TextEncoder().encodeInto(n,l).read)+s}function d(n){return(0,i.
wh)(n).replace(/[^\S ]\s*/g," ").trim()}function p(n){return(0,i.wh)(n).replace(/^\n+/,"").trimEnd().split(`
`)}function m(n,{lines:e,width:l}){const a=p(n),f=a.slice(0,e).map(x=>c(x,l));return a.length>e&&f.push(`${s} ${(0,i.hS)(a.length-e,"more line")}`),f.join(`
`)}function _(n,{lines:e,width:l}){const a=p(n),f=a.slice(-e).map(x=>c(x,l));return a.length>e&&f.unshift(`${s} ${(0,i.hS)(a.length-e,"earlier line")}`),f.join(`
`)}function t(n,e,l){const a=n.slice(0,e).map(f=>l(f));return n.length>e&&a.push(`${s} and ${(0,i.hS)(n.length-e,"more","more")}`),a}})};
