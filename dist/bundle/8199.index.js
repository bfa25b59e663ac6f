"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var L=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var E=Object.getOwnPropertyNames;var M=Object.prototype.hasOwnProperty;var T=(f,i)=>{for(var l in i)L(f,l,{get:i[l],enumerable:!0})},O=(f,i,l,u)=>{if(i&&typeof i=="object"||typeof i=="function")for(let r of E(i))!M.call(f,r)&&r!==l&&L(f,r,{get:()=>i[r],enumerable:!(u=S(i,
r))||u.enumerable});return f};var b=f=>O(L({},"__esModule",{value:!0}),f);var C={};T(C,{id:()=>D,ids:()=>w,modules:()=>A});module.exports=b(C);const D=8199,w=[8199],A={98199:((f,i,l)=>{l.d(i,{annotateInLog:()=>t,remark:()=>g});var u=l(33838),r=l(4461),h=l(13629);const a=10,
m=4096,_={error:u.z3,warning:u.$e,notice:u.lm};function g(n,e){return{level:n,title:"Tiergate",message:e,details:null,file:null,line:null,endLine:null,column:null}}function p(n){const e=(d,$)=>n.filter(
x=>x.level===d).slice(0,$),c=[...e("error",a),...e("warning",a)];if(c.length+e("notice",a).length===n.length)return[...n];const o=[...c,...e("notice",a-1)],s=(0,r.hS)(n.length-o.length,"more finding h\
as","more findings have");return[...o,g("notice",`${s} no annotation, since GitHub limits their number. See the job summary.`)]}function t(n){for(const{level:e,title:c,message:o,file:s,line:d,endLine:$,
column:x}of p(n))_[e]((0,h.$Q)(o,m),{title:c,file:s??void 0,startLine:d??void 0,endLine:$===d?void 0:$??void 0,startColumn:x??void 0})}}),4461:((f,i,l)=>{l.d(i,{CQ:()=>p,S5:()=>_,TM:()=>a,fL:()=>g,hS:()=>m,
wh:()=>h});const u=/[\x00-\x08\x0b-\x1f\x7f]/,r=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function h(t){return u.test(t)?t.replace(
r,"").replace(/\r\n?/g,`
`):t}function a(t){return t.trimStart().split(`
`,1)[0]??""}function m(t,n,e=`${n}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?n:e}`}function _(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const n=Math.round(t/1e3);return`${Math.floor(n/60)} min${n%60?` ${n%60} s`:""}`}function g(t){return`${Math.floor(t*100+1e-9)/100}%`}function p({commit:t,uncommitted:n}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${n?" with uncommitted changes":""}`}}),13629:((f,i,l)=>{l.d(i,{$Q:()=>h,Dt:()=>t,TN:()=>m,UV:()=>g,Wp:()=>a,w$:()=>p});var u=l(4461);const r="\u2026";function h(n,e){
return n.length<=e?n:n.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")+r}function a(n,e){if(Buffer.byteLength(n)<=e)return n;const c=new Uint8Array(Math.max(0,e-Buffer.byteLength(r)));return n.slice(0,new TextEncoder().
encodeInto(n,c).read)+r}function m(n){return(0,u.wh)(n).replace(/[^\S ]\s*/g," ").trim()}function _(n){return(0,u.wh)(n).replace(/^\n+/,"").trimEnd().split(`
`)}function g(n,{lines:e,width:c}){const o=_(n),s=o.slice(0,e).map(d=>h(d,c));return o.length>e&&s.push(`${r} ${(0,u.hS)(o.length-e,"more line")}`),s.join(`
`)}function p(n,{lines:e,width:c}){const o=_(n),s=o.slice(-e).map(d=>h(d,c));return o.length>e&&s.unshift(`${r} ${(0,u.hS)(o.length-e,"earlier line")}`),s.join(`
`)}function t(n,e,c){const o=n.slice(0,e).map(s=>c(s));return n.length>e&&o.push(`${r} and ${(0,u.hS)(n.length-e,"more","more")}`),o}})};
