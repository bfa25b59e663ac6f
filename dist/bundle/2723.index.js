"use strict";exports.id=2723,exports.ids=[2723,8734],exports.modules={2723:((m,E,e)=>{e.d(E,{runArtifacts:()=>t});var i=e(76760),x=e.n(i),d=e(76799),l=e(28734),O=e(91915);const r=16;async function c(n,u){const{artifacts:a}=await d.
Ay.listArtifacts(),p=a.filter(({name:s})=>(0,O.r$)(s));async function R({id:s,name:h,digest:_}){const A=(0,i.join)(n,h),{digestMismatch:T}=await d.Ay.downloadArtifact(s,{path:A,expectedHash:_});if(T)throw new Error(
`${h} does not match its checksum`);u({name:h,id:s})}async function f(){for(let s=p.pop();s;s=p.pop())await R(s)}await Promise.all(Array.from({length:r},f))}async function o(n,u){if("downloadTo"in n)return c(
n.downloadTo,u);for(const{path:a,zipAs:p}of n.upload){const R=p??(0,i.basename)(a),{id:f=0}=await d.Ay.uploadArtifact(R,[a],(0,i.dirname)(a),{skipArchive:!p});u({name:R,id:f})}}async function t([n=""]){
const u=await o(JSON.parse(n),a=>process.send?.(a)).then(()=>null,a=>(0,l.messageOf)(a));await new Promise(a=>process.send?.({fault:u},a))}}),91915:((m,E,e)=>{e.d(E,{RI:()=>l,iM:()=>c,r$:()=>O});var i=e(
31421),x=e.n(i),d=e(4461);const l="tiergate-record";function O(o){return new RegExp(`^${l}-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(o)}function r(o){return o.includes("GHES")?"GitHub Enterprise Server \
does not have this artifact service":o.includes("Unable to get the ACTIONS_")?"this job has no artifact service":(0,d.TM)(o).replace(/\?\S*|\.$/g,"")}function c(o,{env:t,launcher:n,cancel:u},a){return new Promise(
p=>{const R=[],f=(0,i.spawn)(process.execPath,[n,JSON.stringify(o)],{env:t,stdio:["ignore","ignore","ignore","ipc"],signal:u,killSignal:"SIGKILL"});let s;const h=setTimeout(()=>{s===void 0&&(s="the ar\
tifact service did not answer in time"),f.kill("SIGKILL")},a);f.on("message",_=>{"fault"in _?s=_.fault&&r(_.fault):R.push(_),h.refresh()}),f.on("error",({message:_})=>s=u.aborted?"the run was cancelle\
d":_),f.on("close",()=>{clearTimeout(h),p({transferred:R,fault:s===void 0?"the transfer ended early":s})})})}}),4461:((m,E,e)=>{e.d(E,{CQ:()=>o,S5:()=>r,TM:()=>l,fL:()=>c,hS:()=>O,wh:()=>d});const i=/[\x00-\x08\x0b-\x1f\x7f]/,
x=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function d(t){return i.test(t)?t.replace(x,"").replace(/\r\n?/g,`
`):t}function l(t){return t.trimStart().split(`
`,1)[0]??""}function O(t,n,u=`${n}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?n:u}`}function r(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const n=Math.round(t/1e3);return`${Math.floor(n/60)} min${n%60?` ${n%60} s`:""}`}function c(t){return`${Math.floor(t*100+1e-9)/100}%`}function o({commit:t,uncommitted:n}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${n?" with uncommitted changes":""}`}}),28734:((m,E,e)=>{e.d(E,{Problem:()=>d,RS:()=>x,Uu:()=>i,messageOf:()=>O,ny:()=>l});const i=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function x(r){return{cause:`The disk is full: ${r}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class d extends Error{blocker;constructor(c){
super(`${c.cause} ${c.remedy}`),this.blocker=c}}class l extends d{constructor(c,o,t={}){super({cause:c,remedy:o,category:"VALIDATION_ERROR",...t})}}function O(r){return typeof r=="object"&&r!==null&&"\
message"in r?String(r.message):String(r)}})};
