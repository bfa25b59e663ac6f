"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var A=Object.defineProperty;var D=Object.getOwnPropertyDescriptor;var I=Object.getOwnPropertyNames;var M=Object.prototype.hasOwnProperty;var P=(d,o)=>{for(var n in o)A(d,n,{get:o[n],enumerable:!0})},S=(d,o,n,a)=>{if(o&&typeof o=="object"||typeof o=="function")for(let u of I(o))!M.call(d,u)&&u!==n&&A(d,u,{get:()=>o[u],enumerable:!(a=D(o,
u))||a.enumerable});return d};var L=d=>S(A({},"__esModule",{value:!0}),d);var y={};P(y,{id:()=>w,ids:()=>$,modules:()=>C});module.exports=L(y);const w=2723,$=[2723,8734],C={2723:((d,o,n)=>{n.d(o,{runArtifacts:()=>t});var a=n(76760),u=n.n(a),_=n(76799),E=n(28734),R=n(91915);
const r=16;async function l(e,f){const{artifacts:c}=await _.Ay.listArtifacts(),h=c.filter(({name:s})=>(0,R.r$)(s));async function x({id:s,name:m,digest:p}){const T=(0,a.join)(e,m),{digestMismatch:g}=await _.
Ay.downloadArtifact(s,{path:T,expectedHash:p});if(g)throw new Error(`${m} does not match its checksum`);f({name:m,id:s})}async function O(){for(let s=h.pop();s;s=h.pop())await x(s)}await Promise.all(Array.
from({length:r},O))}async function i(e,f){if("downloadTo"in e)return l(e.downloadTo,f);for(const{path:c,zipAs:h}of e.upload){const x=h??(0,a.basename)(c),{id:O=0}=await _.Ay.uploadArtifact(x,[c],(0,a.
dirname)(c),{skipArchive:!h});f({name:x,id:O})}}async function t([e=""]){const f=await i(JSON.parse(e),c=>process.send?.(c)).then(()=>null,c=>(0,E.messageOf)(c));await new Promise(c=>process.send?.({fault:f},
c))}}),91915:((d,o,n)=>{n.d(o,{RI:()=>E,iM:()=>l,r$:()=>R});var a=n(31421),u=n.n(a),_=n(4461);const E="tiergate-record";function R(i){return new RegExp(`^${E}-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(i)}
function r(i){return i.includes("GHES")?"GitHub Enterprise Server does not have this artifact service":i.includes("Unable to get the ACTIONS_")?"this job has no artifact service":(0,_.TM)(i).replace(/\?\S*|\.$/g,
"")}function l(i,{env:t,launcher:e,cancel:f},c){return new Promise(h=>{const x=[],O=(0,a.spawn)(process.execPath,[e,JSON.stringify(i)],{env:t,stdio:["ignore","ignore","ignore","ipc"],signal:f,killSignal:"\
SIGKILL"});let s;const m=setTimeout(()=>{s===void 0&&(s="the artifact service did not answer in time"),O.kill("SIGKILL")},c);O.on("message",p=>{"fault"in p?s=p.fault&&r(p.fault):x.push(p),m.refresh()}),
O.on("error",({message:p})=>s=f.aborted?"the run was cancelled":p),O.on("close",()=>{clearTimeout(m),h({transferred:x,fault:s===void 0?"the transfer ended early":s})})})}}),4461:((d,o,n)=>{n.d(o,{CQ:()=>i,
S5:()=>r,TM:()=>E,fL:()=>l,hS:()=>R,wh:()=>_});const a=/[\x00-\x08\x0b-\x1f\x7f]/,u=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function _(t){
return a.test(t)?t.replace(u,"").replace(/\r\n?/g,`
`):t}function E(t){return t.trimStart().split(`
`,1)[0]??""}function R(t,e,f=`${e}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?e:f}`}function r(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const e=Math.round(t/1e3);return`${Math.floor(e/60)} min${e%60?` ${e%60} s`:""}`}function l(t){return`${Math.floor(t*100+1e-9)/100}%`}function i({commit:t,uncommitted:e}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${e?" with uncommitted changes":""}`}}),28734:((d,o,n)=>{n.d(o,{Problem:()=>_,RS:()=>u,Uu:()=>a,messageOf:()=>R,ny:()=>E});const a=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function u(r){return{cause:`The disk is full: ${r}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class _ extends Error{blocker;constructor(l){
super(`${l.cause} ${l.remedy}`),this.blocker=l}}class E extends _{constructor(l,i,t={}){super({cause:l,remedy:i,category:"VALIDATION_ERROR",...t})}}function R(r){return typeof r=="object"&&r!==null&&"\
message"in r?String(r.message):String(r)}})};
