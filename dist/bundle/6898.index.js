"use strict";exports.id=6898,exports.ids=[6898],exports.modules={16898:((_,d,r)=>{r.d(d,{JobLog:()=>m});var o=r(77598),s=r.n(o),i=r(33838),l=r(87288),a=r(13629);const f=`tsc eslint-stylish eslint-compact go python\
 csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function p(t){return(0,a.TN)(t).replaceAll("##[","## [")}class m{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(n){this.removeMatchers(),(0,i.Oh)(p(n))}output(n){if(n==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=n.endsWith(`
`),!(process.stdout.write(n)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(n,e){this.resumeCommands(),(0,i.N4)();const c=(0,l.C)(this.colour)(e?"green":"red",e?"\u2713":"\u2717");
process.stdout.write(`${c} ${p(n)}
`)}mask(n){this.resumeCommands(),(0,i.Pq)(n)}print(n){this.output(n),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
f.map(n=>`::remove-matcher owner=${n}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,o.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(n=>{const e=()=>{process.stdout.off("drain",e).off("close",e),this.drained=void 0,n()};process.stdout.on("drain",e).on("close",e)})}}}),4461:((_,d,r)=>{
r.d(d,{CQ:()=>m,S5:()=>f,TM:()=>l,fL:()=>p,hS:()=>a,wh:()=>i});const o=/[\x00-\x08\x0b-\x1f\x7f]/,s=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function i(t){return o.test(t)?t.replace(s,"").replace(/\r\n?/g,`
`):t}function l(t){return t.trimStart().split(`
`,1)[0]??""}function a(t,n,e=`${n}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?n:e}`}function f(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const n=Math.round(t/1e3);return`${Math.floor(n/60)} min${n%60?` ${n%60} s`:""}`}function p(t){return`${Math.floor(t*100+1e-9)/100}%`}function m({commit:t,uncommitted:n}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${n?" with uncommitted changes":""}`}}),87288:((_,d,r)=>{r.d(d,{C:()=>s});const o={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function s(i){return(l,a)=>i&&a?`\x1B[${o[l]}\
m${a}\x1B[0m`:a}}),13629:((_,d,r)=>{r.d(d,{$Q:()=>i,Dt:()=>t,TN:()=>a,UV:()=>p,Wp:()=>l,w$:()=>m});var o=r(4461);const s="\u2026";function i(n,e){return n.length<=e?n:n.slice(0,e-1).replace(/[\ud800-\udbff]$/,
"")+s}function l(n,e){if(Buffer.byteLength(n)<=e)return n;const c=new Uint8Array(Math.max(0,e-Buffer.byteLength(s)));return n.slice(0,new TextEncoder().encodeInto(n,c).read)+s}function a(n){return(0,o.
wh)(n).replace(/[^\S ]\s*/g," ").trim()}function f(n){return(0,o.wh)(n).replace(/^\n+/,"").trimEnd().split(`
`)}function p(n,{lines:e,width:c}){const u=f(n),h=u.slice(0,e).map(x=>i(x,c));return u.length>e&&h.push(`${s} ${(0,o.hS)(u.length-e,"more line")}`),h.join(`
`)}function m(n,{lines:e,width:c}){const u=f(n),h=u.slice(-e).map(x=>i(x,c));return u.length>e&&h.unshift(`${s} ${(0,o.hS)(u.length-e,"earlier line")}`),h.join(`
`)}function t(n,e,c){const u=n.slice(0,e).map(h=>c(h));return n.length>e&&u.push(`${s} and ${(0,o.hS)(n.length-e,"more","more")}`),u}})};
