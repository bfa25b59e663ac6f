"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var C=Object.defineProperty;var U=Object.getOwnPropertyDescriptor;var Y=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var V=(f,m)=>{for(var a in m)C(f,a,{get:m[a],enumerable:!0})},X=(f,m,a,w)=>{if(m&&typeof m=="object"||typeof m=="function")for(let d of Y(m))!j.call(f,d)&&d!==a&&C(f,d,{get:()=>m[d],enumerable:!(w=U(m,
d))||w.enumerable});return f};var Z=f=>X(C({},"__esModule",{value:!0}),f);var q={};V(q,{id:()=>z,ids:()=>J,modules:()=>k});module.exports=Z(q);const z=5728,J=[5728],k={55728:((f,m,a)=>{a.d(m,{postComment:()=>H});var w=a(77598),d=a(6644),R=a(4461),E=a(35854),y=a(33542),W=a(32156),
g=a(42495),S=a(66849),v=a(13629),L=a(84036),T=a(95772),h=a(83112);const M={green:800,red:4e3},x=5,$={name:100,sentence:240};function D(n,s){const[{finding:o,test:e}]=s,r=(0,T.aE)({record:n},o),u=s.length>
1&&`and ${s.length-1} more`;if(!e)return(0,h.oR)([r,u,(0,g.CS)((0,v.$Q)(o.message,$.sentence))]);const t=(0,h.oR)([(0,g.aY)((0,v.$Q)(e.test_name,$.name)),u]," "),i=e.baseline==="already-failing"&&"_al\
ready failing on the base_",l=(0,y.vs)((0,y.ue)({test:e})),c=`${o.file?.split("/").at(-1)}:${o.line}: `;return(0,h.oR)([t,r,i,(0,g.Qq)(l.startsWith(c)?l.slice(c.length):l)])}function G(n,s){const o=(0,S.
QA)(n,s).map(t=>(0,g.CS)((0,v.$Q)(t,$.sentence))),e=(0,E.D)(n).map(({label:t,output:i})=>`${(0,g.Qq)(t)} ended with ${(0,g.aY)((0,v.$Q)(i.trim().split(`
`).at(-1)??"",$.sentence))}`),r=s.groups.flatMap(({causes:t})=>t.slice(0,x).map((i,l)=>({cause:i,turn:l}))).sort((t,i)=>t.turn-i.turn).map(({cause:t})=>D(n,t));return[...n.findings.filter(({kind:t,level:i})=>t===
"guard"&&i==="error").map(t=>(0,h.oR)([(0,T.aE)({record:n},t),(0,g.CS)((0,v.$Q)((0,y.NK)(t),$.sentence))])),...r,...o,...e]}function I(n){const s=n.tiers.filter(({status:e})=>e==="unavailable").map(({
name:e})=>e),o=n.findings.filter(({kind:e,level:r})=>e==="guard"&&r!=="error");return(0,h.oR)([(0,S.ZQ)(n)&&s.length>0&&`UNAVAILABLE: ${s.join(", ")}`,(0,h.GK)(o.length,"change to the tests for review",
"changes to the tests for review"),(0,h.GK)((0,S.vW)(n).length,"residual risk","residual risks")])}function K(n,{marker:s,summaryUrl:o}){const e=(0,W.o8)(n),r=n.verdict==="red"?G(n,e):[],u=(0,d.XN)(e.
groups,Q=>Math.max(0,Q.causes.length-x)),t=`Tiergate / ${(0,g.Qq)((0,v.$Q)(n.run.name,$.name))}`,i=`<sub>${(0,h.oR)([t,I(n),o&&`[Full summary](${o})`])}</sub>`;function l(Q,N){const O=r.length+u-Q,F=[
...r.slice(0,Q),...O>0?[`\u2026 and ${(0,R.hS)(O,"more cause")}`]:[]];return`${s}
${(0,g.Bv)((0,L.DD)({record:n,inventory:e}),(0,g.e5)(F),N,i)}
`}const c=(0,L.Ow)(n);let p=Math.min(r.length,x);for(;l(p,c).length>=M[n.verdict]&&p+c.length>0;)p>0?p--:c.pop();return l(p,c)}const A=100,P="github-actions[bot]";async function b({client:n},{request:s}){
try{const{viewer:o}=await n.graphql("{ viewer { login } }",{request:s});return[o.login,`${o.login}[bot]`]}catch{return[P]}}async function B(n,s,{pullRequest:o,marker:e}){let r;for(let u=1;;u++){const{
data:t}=await n.client.request("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{...s,issue_number:o,per_page:A,page:u});for(const i of t.filter(({body:l})=>l?.startsWith(e)))if(r??=await b(
n,s),r.includes(i.user?.login??""))return i;if(t.length<A)return}}async function H(n,{record:s,pullRequest:o,runUrl:e}){const{request:r}=n.client,u=`<!-- tiergate ${(0,w.createHash)("sha256").update(s.
run.name).digest("hex").slice(0,16)} -->`,t=K(s,{marker:u,summaryUrl:e}),i=c=>B(n,c,{pullRequest:o,marker:u}),l=await n.call(i);l?await n.call(c=>r("PATCH /repos/{owner}/{repo}/issues/comments/{commen\
t_id}",{...c,comment_id:l.id,body:t})):await n.write(c=>r("POST /repos/{owner}/{repo}/issues/{issue_number}/comments",{...c,issue_number:o,body:t}),i)}})};
