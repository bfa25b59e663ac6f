"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var L=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var h=Object.getOwnPropertyNames;var C=Object.prototype.hasOwnProperty;var S=(f,r)=>{for(var t in r)L(f,t,{get:r[t],enumerable:!0})},T=(f,r,t,l)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of h(r))!C.call(f,a)&&a!==t&&L(f,a,{get:()=>r[a],enumerable:!(l=w(r,
a))||l.enumerable});return f};var K=f=>T(L({},"__esModule",{value:!0}),f);var b={};S(b,{id:()=>W,ids:()=>B,modules:()=>U});module.exports=K(b);const W=4303,B=[4303],U={64303:((f,r,t)=>{t.d(r,{filledSecrets:()=>D,workflowSecrets:()=>i});var l=t(38005),a=t(91933),u=t(16123),y=t(
72584);const O=/\$\{\{(.*?)\}\}/gs,g=/'[^']*'/g,s=/[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g,n=/\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi,e=/\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;
function c(d,E){const P=(m,_)=>Object.entries((0,u.Zd)(d,m)).map(([o,M])=>({target:`${_}.${o}`,template:M,job:E})),v=[...((0,u.$6)(d,"run")??"").matchAll(e)].map(([,m,_=""])=>({target:`env.${m}`,template:_.
replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g,"${{ env.$1$2 }}"),job:E})),p=(0,u.$6)(d,"uses")?.startsWith("./");return[...P("env","env"),...p?P("with","inputs"):[],...v]}function i(d,E){const P=new Set(E),
v=[];function p(o,M){if(!(0,u.bI)(o)&&!Array.isArray(o))return;v.push(...c(o,M));const A=(0,u.$6)(o,"uses");A?.startsWith("./")&&P.add((0,a.uJ)(A,"action.yml")).add((0,a.uJ)(A,"action.yaml"));for(const[
R,I]of Object.entries(o))if(R==="jobs"&&(0,u.bI)(I))for(const[$,j]of Object.entries(I))p(j,$);else R!=="services"&&p(I,M)}for(const o of P)p((0,y.g)(d,o)?.data,null);const m=new Set(["secrets","github\
.token"]),_=o=>[...o.matchAll(O)].some(([,M=""])=>M.replace(g,"").replace(s,"").match(n)?.some(A=>m.has(A.toLowerCase())));for(let o=0;o<m.size;){o=m.size;for(const{target:M,template:A}of v)_(A)&&m.add(
M.toLowerCase())}return{assignments:v,usesSecret:_}}function D(d,E,{usesSecret:P}){const v=_=>_.replaceAll(`\r
`,`
`).trim(),m=v(d).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s).map((_,o)=>o%2===0?(0,l.K)(_):P(_)?"(.*?)":".*?").join("");return new RegExp(`^${m}$`,"s").exec(v(E))?.slice(1).filter(Boolean)??null}}),40618:((f,r,t)=>{
t.d(r,{r:()=>y});var l=t(28734),a=t(16123);function u(O,g){try{const{data:s,lineOf:n}=g();if(s!==null&&!(0,a.bI)(s))throw new Error("Its top level is not a table of keys and values");return{path:O,data:s??
{},error:null,lineOf:(...e)=>n(e)}}catch(s){const[n=""]=(0,l.messageOf)(s).split(`
`);return{path:O,data:{},error:n.replace(/[.:]$/,""),lineOf:()=>1}}}function y(O){const g=new WeakMap;return(s,n)=>{const e=g.get(s)??new Map;if(g.set(s,e),!e.has(n)){const c=s.read(n);e.set(n,c===null?
null:u(n,()=>O(c)))}return e.get(n)??null}}}),72584:((f,r,t)=>{t.d(r,{g:()=>g});var l=t(38815),a=t(21622),u=t(40618);const y=1e4;function O(s,n){let e=s.contents,c=0;for(const i of n){(0,l.Vj)(e)&&(e=
e.resolve(s));const D=(0,l.jh)(e)?e.items.find(E=>(0,l.jn)(E.key)&&String(E.key.value)===i):null;e=(0,l.oP)(e)?e.get(i,!0):D?.value;const d=D?.key??e;if(!(0,l.Ll)(d))break;c=d.range?.[0]??c}return c}const g=(0,u.
r)(s=>{const n=(0,l.hR)(s,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[e]=n.flatMap(({errors:i})=>i);if(e)throw e;const c=n.findLast(({contents:i})=>!(0,l.jn)(i)||i.value!==null);return{data:c?.toJS({
maxAliasCount:y})??null,lineOf:i=>c?(0,a.m)(s,O(c,i)):1}})})};
