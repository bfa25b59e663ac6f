"use strict";exports.id=5728,exports.ids=[5728],exports.modules={55728:((N,C,r)=>{r.d(C,{postComment:()=>b});var L=r(77598),T=r(6644),A=r(4461),O=r(35854),$=r(33542),R=r(32156),u=r(42495),p=r(66849),f=r(13629),Q=r(
84036),y=r(95772),g=r(83112);const E={green:800,red:4e3},w=5,h={name:100,sentence:240};function W(n,s){const[{finding:o,test:e}]=s,i=(0,y.aE)({record:n},o),m=s.length>1&&`and ${s.length-1} more`;if(!e)
return(0,g.oR)([i,m,(0,u.CS)((0,f.$Q)(o.message,h.sentence))]);const t=(0,g.oR)([(0,u.aY)((0,f.$Q)(e.test_name,h.name)),m]," "),a=e.baseline==="already-failing"&&"_already failing on the base_",l=(0,$.
vs)((0,$.ue)({test:e})),c=`${o.file?.split("/").at(-1)}:${o.line}: `;return(0,g.oR)([t,i,a,(0,u.Qq)(l.startsWith(c)?l.slice(c.length):l)])}function M(n,s){const o=(0,p.QA)(n,s).map(t=>(0,u.CS)((0,f.$Q)(
t,h.sentence))),e=(0,O.D)(n).map(({label:t,output:a})=>`${(0,u.Qq)(t)} ended with ${(0,u.aY)((0,f.$Q)(a.trim().split(`
`).at(-1)??"",h.sentence))}`),i=s.groups.flatMap(({causes:t})=>t.slice(0,w).map((a,l)=>({cause:a,turn:l}))).sort((t,a)=>t.turn-a.turn).map(({cause:t})=>W(n,t));return[...n.findings.filter(({kind:t,level:a})=>t===
"guard"&&a==="error").map(t=>(0,g.oR)([(0,y.aE)({record:n},t),(0,u.CS)((0,f.$Q)((0,$.NK)(t),h.sentence))])),...i,...o,...e]}function D(n){const s=n.tiers.filter(({status:e})=>e==="unavailable").map(({
name:e})=>e),o=n.findings.filter(({kind:e,level:i})=>e==="guard"&&i!=="error");return(0,g.oR)([(0,p.ZQ)(n)&&s.length>0&&`UNAVAILABLE: ${s.join(", ")}`,(0,g.GK)(o.length,"change to the tests for review",
"changes to the tests for review"),(0,g.GK)((0,p.vW)(n).length,"residual risk","residual risks")])}function G(n,{marker:s,summaryUrl:o}){const e=(0,R.o8)(n),i=n.verdict==="red"?M(n,e):[],m=(0,T.XN)(e.
groups,v=>Math.max(0,v.causes.length-w)),t=`Tiergate / ${(0,u.Qq)((0,f.$Q)(n.run.name,h.name))}`,a=`<sub>${(0,g.oR)([t,D(n),o&&`[Full summary](${o})`])}</sub>`;function l(v,B){const x=i.length+m-v,H=[
...i.slice(0,v),...x>0?[`\u2026 and ${(0,A.hS)(x,"more cause")}`]:[]];return`${s}
${(0,u.Bv)((0,Q.DD)({record:n,inventory:e}),(0,u.e5)(H),B,a)}
`}const c=(0,Q.Ow)(n);let d=Math.min(i.length,w);for(;l(d,c).length>=E[n.verdict]&&d+c.length>0;)d>0?d--:c.pop();return l(d,c)}const S=100,I="github-actions[bot]";async function K({client:n},{request:s}){
try{const{viewer:o}=await n.graphql("{ viewer { login } }",{request:s});return[o.login,`${o.login}[bot]`]}catch{return[I]}}async function P(n,s,{pullRequest:o,marker:e}){let i;for(let m=1;;m++){const{
data:t}=await n.client.request("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{...s,issue_number:o,per_page:S,page:m});for(const a of t.filter(({body:l})=>l?.startsWith(e)))if(i??=await K(
n,s),i.includes(a.user?.login??""))return a;if(t.length<S)return}}async function b(n,{record:s,pullRequest:o,runUrl:e}){const{request:i}=n.client,m=`<!-- tiergate ${(0,L.createHash)("sha256").update(s.
run.name).digest("hex").slice(0,16)} -->`,t=G(s,{marker:m,summaryUrl:e}),a=c=>P(n,c,{pullRequest:o,marker:m}),l=await n.call(a);l?await n.call(c=>i("PATCH /repos/{owner}/{repo}/issues/comments/{commen\
t_id}",{...c,comment_id:l.id,body:t})):await n.write(c=>i("POST /repos/{owner}/{repo}/issues/{issue_number}/comments",{...c,issue_number:o,body:t}),a)}})};
