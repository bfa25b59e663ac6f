"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var y=Object.defineProperty;var T=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var S=Object.prototype.hasOwnProperty;var U=(f,a)=>{for(var t in a)y(f,t,{get:a[t],enumerable:!0})},C=(f,a,t,r)=>{if(a&&typeof a=="object"||typeof a=="function")for(let c of j(a))!S.call(f,c)&&c!==t&&y(f,c,{get:()=>a[c],enumerable:!(r=T(a,
c))||r.enumerable});return f};var w=f=>C(y({},"__esModule",{value:!0}),f);var b={};U(b,{id:()=>K,ids:()=>W,modules:()=>B});module.exports=w(b);const K=4303,W=[4303,8734],B={91933:((f,a,t)=>{t.d(a,{EK:()=>i,UO:()=>n,bV:()=>_,iZ:()=>s,jt:()=>d,uJ:()=>l});var r=t(76760),c=t.n(
r);function l(...e){return r.posix.join(...e).replace(/(.)\/$/,"$1")}function d(e){const o=e.lastIndexOf("/");return o<0?".":e.slice(0,o)}function _(e){return e.slice(e.lastIndexOf("/")+1)}function n(e,o){
return e==="."||o.startsWith(e)&&(o[e.length]??"/")==="/"}function s(e,o){return r.posix.relative(`/${e}`,`/${o}`)||"."}function i(e,o){return n(e,o)||n(o,e)}}),28734:((f,a,t)=>{t.d(a,{Problem:()=>l,RS:()=>c,
Uu:()=>r,messageOf:()=>_,ny:()=>d});const r=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function c(n){return{cause:`The disk is full: ${n}.`,remedy:"Free some s\
pace, or use a larger disk.",category:"RUNTIME_ERROR"}}class l extends Error{blocker;constructor(s){super(`${s.cause} ${s.remedy}`),this.blocker=s}}class d extends l{constructor(s,i,e={}){super({cause:s,
remedy:i,category:"VALIDATION_ERROR",...e})}}function _(n){return typeof n=="object"&&n!==null&&"message"in n?String(n.message):String(n)}}),21622:((f,a,t)=>{t.d(a,{m:()=>r,q:()=>c});function r(l,d){let _=1;
for(let n=l.indexOf(`
`);n>=0&&n<d;n=l.indexOf(`
`,n+1))_++;return _}function c(l){return l.includes(`
`)?l.split(`
`).map(c).join(`
`):" ".repeat(l.length)}}),64303:((f,a,t)=>{t.d(a,{filledSecrets:()=>A,workflowSecrets:()=>E});var r=t(38005),c=t(91933),l=t(16123),d=t(72584);const _=/\$\{\{(.*?)\}\}/gs,n=/'[^']*'/g,s=/[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g,
i=/\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi,e=/\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;function o(O,g){const p=(R,m)=>Object.entries((0,l.Zd)(O,R)).map(([u,P])=>({
target:`${m}.${u}`,template:P,job:g})),I=[...((0,l.$6)(O,"run")??"").matchAll(e)].map(([,R,m=""])=>({target:`env.${R}`,template:m.replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g,"${{ env.$1$2 }}"),job:g})),M=(0,l.
$6)(O,"uses")?.startsWith("./");return[...p("env","env"),...M?p("with","inputs"):[],...I]}function E(O,g){const p=new Set(g),I=[];function M(u,P){if(!(0,l.bI)(u)&&!Array.isArray(u))return;I.push(...o(
u,P));const D=(0,l.$6)(u,"uses");D?.startsWith("./")&&p.add((0,c.uJ)(D,"action.yml")).add((0,c.uJ)(D,"action.yaml"));for(const[L,v]of Object.entries(u))if(L==="jobs"&&(0,l.bI)(v))for(const[$,h]of Object.
entries(v))M(h,$);else L!=="services"&&M(v,P)}for(const u of p)M((0,d.g)(O,u)?.data,null);const R=new Set(["secrets","github.token"]),m=u=>[...u.matchAll(_)].some(([,P=""])=>P.replace(n,"").replace(s,
"").match(i)?.some(D=>R.has(D.toLowerCase())));for(let u=0;u<R.size;){u=R.size;for(const{target:P,template:D}of I)m(D)&&R.add(P.toLowerCase())}return{assignments:I,usesSecret:m}}function A(O,g,{usesSecret:p}){
const I=m=>m.replaceAll(`\r
`,`
`).trim(),R=I(O).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s).map((m,u)=>u%2===0?(0,r.K)(m):p(m)?"(.*?)":".*?").join("");return new RegExp(`^${R}$`,"s").exec(I(g))?.slice(1).filter(Boolean)??null}}),40618:((f,a,t)=>{
t.d(a,{r:()=>d});var r=t(28734),c=t(16123);function l(_,n){try{const{data:s,lineOf:i}=n();if(s!==null&&!(0,c.bI)(s))throw new Error("Its top level is not a table of keys and values");return{path:_,data:s??
{},error:null,lineOf:(...e)=>i(e)}}catch(s){const[i=""]=(0,r.messageOf)(s).split(`
`);return{path:_,data:{},error:i.replace(/[.:]$/,""),lineOf:()=>1}}}function d(_){const n=new WeakMap;return(s,i)=>{const e=n.get(s)??new Map;if(n.set(s,e),!e.has(i)){const o=s.read(i);e.set(i,o===null?
null:l(i,()=>_(o)))}return e.get(i)??null}}}),72584:((f,a,t)=>{t.d(a,{g:()=>n});var r=t(38815),c=t(21622),l=t(40618);const d=1e4;function _(s,i){let e=s.contents,o=0;for(const E of i){(0,r.Vj)(e)&&(e=
e.resolve(s));const A=(0,r.jh)(e)?e.items.find(g=>(0,r.jn)(g.key)&&String(g.key.value)===E):null;e=(0,r.oP)(e)?e.get(E,!0):A?.value;const O=A?.key??e;if(!(0,r.Ll)(O))break;o=O.range?.[0]??o}return o}const n=(0,l.
r)(s=>{const i=(0,r.hR)(s,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[e]=i.flatMap(({errors:E})=>E);if(e)throw e;const o=i.findLast(({contents:E})=>!(0,r.jn)(E)||E.value!==null);return{data:o?.toJS({
maxAliasCount:d})??null,lineOf:E=>o?(0,c.m)(s,_(o,E)):1}})})};
