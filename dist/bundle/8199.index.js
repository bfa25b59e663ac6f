"use strict";exports.id=8199,exports.ids=[8199],exports.modules={98199:((x,_,s)=>{s.d(_,{annotateInLog:()=>t,remark:()=>h});var o=s(33838),u=s(4461),a=s(13629);const c=10,g=4096,d={error:o.z3,warning:o.$e,notice:o.
lm};function h(n,e){return{level:n,title:"Tiergate",message:e,details:null,file:null,line:null,endLine:null,column:null}}function m(n){const e=(f,p)=>n.filter($=>$.level===f).slice(0,p),i=[...e("error",
c),...e("warning",c)];if(i.length+e("notice",c).length===n.length)return[...n];const r=[...i,...e("notice",c-1)],l=(0,u.hS)(n.length-r.length,"more finding has","more findings have");return[...r,h("no\
tice",`${l} no annotation, since GitHub limits their number. See the job summary.`)]}function t(n){for(const{level:e,title:i,message:r,file:l,line:f,endLine:p,column:$}of m(n))d[e]((0,a.$Q)(r,g),{title:i,
file:l??void 0,startLine:f??void 0,endLine:p===f?void 0:p??void 0,startColumn:$??void 0})}}),4461:((x,_,s)=>{s.d(_,{CQ:()=>m,S5:()=>d,TM:()=>c,fL:()=>h,hS:()=>g,wh:()=>a});const o=/[\x00-\x08\x0b-\x1f\x7f]/,
u=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function a(t){return o.test(t)?t.replace(u,"").replace(/\r\n?/g,`
`):t}function c(t){return t.trimStart().split(`
`,1)[0]??""}function g(t,n,e=`${n}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?n:e}`}function d(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const n=Math.round(t/1e3);return`${Math.floor(n/60)} min${n%60?` ${n%60} s`:""}`}function h(t){return`${Math.floor(t*100+1e-9)/100}%`}function m({commit:t,uncommitted:n}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${n?" with uncommitted changes":""}`}}),13629:((x,_,s)=>{s.d(_,{$Q:()=>a,Dt:()=>t,TN:()=>g,UV:()=>h,Wp:()=>c,w$:()=>m});var o=s(4461);const u="\u2026";function a(n,e){
return n.length<=e?n:n.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")+u}function c(n,e){if(Buffer.byteLength(n)<=e)return n;const i=new Uint8Array(Math.max(0,e-Buffer.byteLength(u)));return n.slice(0,new TextEncoder().
encodeInto(n,i).read)+u}function g(n){return(0,o.wh)(n).replace(/[^\S ]\s*/g," ").trim()}function d(n){return(0,o.wh)(n).replace(/^\n+/,"").trimEnd().split(`
`)}function h(n,{lines:e,width:i}){const r=d(n),l=r.slice(0,e).map(f=>a(f,i));return r.length>e&&l.push(`${u} ${(0,o.hS)(r.length-e,"more line")}`),l.join(`
`)}function m(n,{lines:e,width:i}){const r=d(n),l=r.slice(-e).map(f=>a(f,i));return r.length>e&&l.unshift(`${u} ${(0,o.hS)(r.length-e,"earlier line")}`),l.join(`
`)}function t(n,e,i){const r=n.slice(0,e).map(l=>i(l));return n.length>e&&r.push(`${u} and ${(0,o.hS)(n.length-e,"more","more")}`),r}})};
