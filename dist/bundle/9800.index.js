"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var R=Object.defineProperty;var Tt=Object.getOwnPropertyDescriptor;var Et=Object.getOwnPropertyNames;var Rt=Object.prototype.hasOwnProperty;var At=(w,v)=>{for(var p in v)R(w,p,{get:v[p],enumerable:!0})},Ct=(w,v,p,b)=>{if(v&&typeof v=="object"||typeof v=="function")for(let j of Et(v))!Rt.call(w,j)&&j!==p&&R(w,j,{get:()=>v[j],enumerable:!(b=
Tt(v,j))||b.enumerable});return w};var It=w=>Ct(R({},"__esModule",{value:!0}),w);var Ft={};At(Ft,{id:()=>Nt,ids:()=>Dt,modules:()=>Pt});module.exports=It(Ft);const Nt=9800,Dt=[9800],Pt={9800:((w,v,p)=>{p.d(v,{runInit:()=>Mt});var b=p(73024),j=p(76760),M=p(30513),A=p(24546),K=p(30234),
S=p(52802);const L=new Set(`node npm npx corepack deno python python3 pip pip3 pipx go gofmt cargo rustc rustup rustfmt java mvn gradle ant sbt
  dotnet ruby gem bundle bundler rake php composer mix elixir dart flutter swift cmake ctest ninja make gcc g++ cc clang
  clang-format clang-tidy git gh docker curl wget jq yq perl sh bash pwsh sudo env timeout xargs xvfb-run tar zip unzip
  diff find grep sed awk shellcheck yamllint`.split(/\s+/)),C={just:{uses:"taiki-e/install-action@v2",with:{tool:"just"}},task:{run:"npm install --global @go-task/cli"},tox:{run:"pipx install tox"},nox:{
run:"pipx install nox"}},U={npm:{folders:"~/.npm",files:"package.json package-lock.json"},pnpm:{folders:"~/.local/share/pnpm/store",files:"package.json pnpm-lock.yaml"},yarn:{folders:"~/.cache/yarn ~/\
.yarn/berry/cache",files:"package.json yarn.lock"},bun:{folders:"~/.bun/install/cache",files:"package.json bun.lock*"},deno:{folders:"~/.cache/deno",files:"deno.json* deno.lock"},pip:{folders:"~/.cach\
e/pip",files:"pyproject.toml setup.* *requirements*.txt"},hatch:{folders:"~/.cache/pip",files:"pyproject.toml hatch.toml"},uv:{folders:"~/.cache/uv",files:"pyproject.toml uv.lock"},poetry:{folders:"~/\
.cache/pypoetry",files:"pyproject.toml poetry.lock"},pdm:{folders:"~/.cache/pdm",files:"pyproject.toml pdm.lock"},pipenv:{folders:"~/.cache/pipenv",files:"Pipfile*"},cargo:{folders:"~/.cargo/registry \
~/.cargo/git",files:"Cargo.toml Cargo.lock"},maven:{folders:"~/.m2/repository",files:"pom.xml"},gradle:{folders:"~/.gradle/caches/modules-2 ~/.gradle/wrapper",files:"*.gradle* *.versions.toml"},dotnet:{
folders:"~/.nuget/packages",files:"*.*proj *.props"},composer:{folders:"~/.cache/composer",files:"composer.json composer.lock"},mix:{folders:"~/.hex/packages",files:"mix.exs mix.lock"},pub:{folders:"~\
/.pub-cache",files:"pubspec.yaml pubspec.lock"}};function z(e){return L.has(e)}function H(e){return Object.hasOwn(C,e)?C[e]??null:null}function G(e){const t=n=>[...new Set(e.flatMap(l=>U[l]?.[n].split(
" ")??[]))];if(t("folders").length===0)return[];const r="dependencies-${{ runner.os }}-",i=t("files").map(n=>`'**/${n}'`),o=`${r}\${{ hashFiles(${i.join(", ")}) }}`;return[{uses:"actions/cache@v6",with:{
path:t("folders").join(`
`),key:o,"restore-keys":r}}]}var y=p(6644),k=p(80144),V=p(94593),Z=p(49099),Q=p(60592),X=p(61957);const Y=["submodules","lfs","fetch-depth","fetch-tags"],q=/^(?:sudo apt[\w -]+(?:&&|;) )?sudo apt(?:-get)?(?: -\S+)* install ([\w .+-]+)$/gm,
_=/-\d+-dev$|\d$/;function I(e,{sites:t,survey:r}){return[...(0,y.$z)(e,({project:i})=>i)].flatMap(([i,o])=>{const n=o.map(({profile:a})=>a.packageManager),l=(0,y.pD)(o.flatMap(({profile:a})=>a.tools));
return t.at(i).filter(({project:a,ecosystem:s})=>n.includes(a.packageManager)||s.tools.some(({id:c})=>l.includes(c))).flatMap(({ecosystem:a,project:s})=>a.setup(s,l,r))})}function tt(e,t){const{install:r,
build:i,prerequisites:o}=e.profile,n=[...I([e],t).map(({run:a,with:s})=>`${a??""} ${String(s?.tool??"")}`),...r.map(({command:a})=>(0,k.jt)(a))].flatMap(a=>a.split(/[^\w.-]+/)),l=({ecosystem:a,call:s})=>r.
length>0&&(a?.id??"javascript")==="javascript"&&!(0,S.V)(s.program);return[...i,...o,e].flatMap(({command:a,directory:s})=>{const c=t.sites.at(s)[0]??null;return(0,Q.iB)({site:c,invocations:t.read(a,s)},
t)}).filter(({provided:a,buildable:s,link:c})=>!a&&!s&&!l(c)).filter(({link:{call:a}})=>!(0,S.q)(a.program,a.directory,t.survey)).map(({link:a})=>a.call.program).filter(a=>!z(a)&&!n.includes(a))}function N(e){
const t=(0,S.V)(e);return t?{run:(0,V.m)({program:e,kind:"linter",registry:t.registry,packages:[t.name]})}:H(e)}function et(e,{survey:t}){const r=e.flatMap(({steps:n})=>n.filter(({uses:l})=>l==="actio\
ns/checkout")).flatMap(({inputs:n})=>Object.entries(n)).filter(([n,l])=>Y.includes(n)&&/^(true|recursive|0)$/.test(l)),i=e.length===0&&t.repo.has(".gitmodules")?[["submodules","recursive"]]:[],o=Object.
fromEntries([...i,...r]);return{uses:"actions/checkout@v7",...Object.keys(o).length>0&&{with:o}}}function st(e){const t=e.flatMap(({steps:r})=>r.flatMap(({run:i,gates:o})=>o&&i?i.replaceAll(`\\
`," "):[])).flatMap(r=>[...r.matchAll(q)].flatMap(([,i=""])=>i.trim().split(/\s+/))).filter(r=>!r.startsWith("-")&&!_.test(r));return t.length>0?[{run:`sudo apt-get update && sudo apt-get install -y ${(0,y.
pD)(t).join(" ")}`}]:[]}function nt(e){const t=(0,Z.q)(e),r=(0,y.pD)(t.ci().filter(({job:n,invocations:l})=>n.gates&&!n.otherSystem&&l.some(X.Ev)).map(({job:n})=>n)),i=st(r),o=n=>tt(n,t).filter(l=>!i[0]?.
run?.split(" ").includes(l));return{servedJobs:r.filter(({services:n})=>n.length>0),lackOf:n=>o(n).find(l=>!N(l))??null,stepsFor(n){const l=I(n,t),a=[et(r,t),...i,...l.filter(({uses:s})=>s),...G(n.flatMap(
({profile:s})=>s.packageManager??[])),...l.filter(({uses:s})=>!s),...n.flatMap(o).flatMap(s=>N(s)??[])];return(0,y.pD)(a,({uses:s,run:c,with:f})=>`${s??c} ${String(f?.tool)}`)}}}var T=p(91933),D=p(67978),
$=p(28734),ot=p(1345),rt=p(38815),at=p(43228);const P="";function E(e,t){const i=[...Object.entries(t.env??{}).map(k.pP),(0,k.jt)(t.command)].join(" ");return t.directory===e?i:`(cd ${(0,k.jt)([(0,T.iZ)(
e,t.directory)])} && ${i})`}function x(e){return JSON.stringify(e.map(t=>E(".",t)).sort())}function it(e,{later:t}){const{profile:r,directory:i,command:o}=e,n=[...r.prerequisites.map(s=>E(i,s)),(0,k.jt)(
o)],l=t(e).env,a=Object.entries(r.env).filter(([s])=>!(s in l));return{run:n.join(" && "),...a.length>0&&{env:Object.fromEntries(a)}}}function lt(e,{steps:t,detections:r}){const i=t.filter(o=>o.tier===
e).map(({directory:o,command:n,profile:l})=>({directory:o,command:n,env:l.env}));return r.every(o=>x(o.filter(n=>n.tier===e))===x(i))}function ct(e,t,r){const i=(0,y.$z)(t.steps.filter(o=>o.tier===e),
({project:o})=>o);for(const[o,n]of i){const l=r(o);for(const[a,s]of n.entries()){const c=it(s,t),f=s.profile.framework??e,u=l.checks?.[f]?`${f}-${e}-${a+1}`:f;a>0?(l.checks??={})[u]={tier:e,...c}:(l.tiers??=
{})[e]=c.env?c:c.run}}if(!t.pin)for(const{directory:o}of t.detections.flat().filter(n=>n.tier===e))i.has(o)||((r(o===t.base?P:o).tiers??={})[e]=!1)}function ft(e,t){const{steps:r,base:i,later:o,ownInstalls:n}=e,
l=f=>n(f).length===0&&x(f.profile.build)===x(o(f).build);if(r.every(l))return;const a=[...r.flatMap(f=>n(f).map(u=>({step:f,preparation:u}))),...r.flatMap(f=>f.profile.build.map(u=>({step:f,preparation:u})))],
s=({directory:f})=>a.every(({step:u,preparation:d})=>d.directory!==f||u.project===f)?f:i,c=a.map(({preparation:f})=>f);for(const[f,u]of(0,y.$z)(c,s))t(f).build=(0,y.pD)(u.map(d=>E(f,d))).join(" && ")}
function pt({steps:e,later:t}){const r=e.filter(({tier:n})=>n==="coverage"),i=r.map(({profile:n})=>n.coverageThreshold??0);return r.every(n=>n.profile.coverageThreshold===t(n).coverageThreshold)?null:
{coverage:{target:Math.min(...i)}}}function ut(e){const{base:t,steps:r,pin:i}=e,o=new Map,n=u=>{const d=o.get(u)??{};return o.set(u,d),d};ft(e,n);for(const u of at.iB.filter(d=>r.some(m=>m.tier===d)))
(i||!lt(u,e))&&ct(u,e,n);const l=pt(e);if(o.size===0&&!l)return null;const{build:a,tiers:s,checks:c}=o.get(t)??{};o.delete(t);const f=[...o].map(([u,d])=>[u===P?".":(0,T.iZ)(t,u),d]);return{version:1,
...i&&{detect:!1},...a&&{build:a},...s&&{tiers:s},...c&&{checks:c},...f.length>0&&{projects:Object.fromEntries(f)},...l}}const dt="OWNER/tiergate@v1";function F(e,t){return t.map(i=>`# ${i.replace(/\s+/g,
" ")}
`).join("")+(0,rt.As)(e,{lineWidth:0,aliasDuplicateObjects:!1,nullStr:""})}function mt({base:e,branch:t,setup:r,tiers:i,hasNoTarget:o,hasSeveralProjects:n}){const l={...e!=="."&&{"working-directory":e},
install:!0,tiers:i.join(", "),...o&&{"coverage-target":0},...n&&{affected:!0,concurrency:"auto"}};return{name:"Tiergate",on:{push:{branches:t?[t]:["main","master"]},pull_request:null,merge_group:null},
permissions:{contents:"read",checks:"write","pull-requests":"read"},jobs:{test:{"runs-on":"ubuntu-latest",steps:[...r,{uses:dt,with:l}]}}}}var ht=p(31269),gt=p(69757),vt=p(26696);const W=".github/work\
flows/tiergate.yml",yt='mutation was found too, but is slow. Add it to "tiers" in a job that has the time.',O={...vt.Y,platform:"linux",variable:()=>{}},jt={...O,which:()=>null,exists:()=>!1};function B(e,t,r){
try{return(0,b.mkdirSync)((0,j.dirname)((0,j.join)(e,t)),{recursive:!0}),(0,b.writeFileSync)((0,j.join)(e,t),r,{flag:"wx"}),{path:t,written:!0}}catch(i){const{code:o,syscall:n}=i;if(o==="EEXIST"&&n===
"open")return{path:t,written:!1};throw new $.Problem({cause:`${t} could not be written: ${(0,$.messageOf)(i)}.`,remedy:"Make its folder writable.",category:"RUNTIME_ERROR"})}}function J(e,t,r){return{
repo:e,machine:t,base:r.workspace.base,ignore:(0,ot.SR)(r)}}function wt(e,t){const r=(0,M.WQ)(e,t,O),{detection:i,plan:o}=(0,M.rP)(e,t,r),{failure:n}=i;if(n?.whatFailed==="parse_error")throw new $.Problem(
{cause:n.detail,remedy:"Correct the file.",category:"BLOCKED"});if(o.steps.some(D.Ev)){const a=(0,M.rP)(e,{...t,inputs:{...t.inputs,skip:["coverage"]}},r);return{...o,steps:o.steps.map(s=>a.plan.steps.
find(({id:c})=>c===s.id)??s)}}const l=n?.detail??o.leftOut.find(({step:a})=>(0,D.Ev)(a))?.reason??"No step runs tests.";throw new $.Problem({cause:l,remedy:"Add a test script, then try again.",category:"\
BLOCKED"})}function kt(e,t,r){const i=e.steps.flatMap(s=>{const c=t.lackOf(s);return c===null?[]:[{step:s,program:c,isKept:s.declared||s.tier==="unit"}]}),o=[...e.leftOut.filter(({by:s})=>s==="undecla\
red").map(({step:s})=>s),...i.filter(({isKept:s})=>!s).map(({step:s})=>s)],n=s=>o.includes(s)||!r&&!s.declared&&s.tier!=="unit"&&o.some(({tier:c})=>c===s.tier),l=({id:s,command:c})=>`${s} (\`${(0,k.jt)(
c)}\`)`,a=[...i.map(({step:s,program:c,isKept:f})=>f?`${l(s)} needs ${c}. Add a step that installs it.`:`${l(s)} is left out: it needs ${c}, which this job does not install.`),...e.leftOut.filter(({by:s})=>s===
"undeclared").map(({step:s,reason:c})=>s.tier==="mutation"?yt:c),...t.servedJobs.map(({name:s,file:c,services:f})=>`The job ${s} of ${c} starts ${f.join(", ")}. Copy its services and variables if the \
tests need them.`)];return{steps:e.steps.filter(s=>!n(s)),notes:(0,y.pD)(a)}}function bt(e,t,r,i){const o={...t,ciJobs:()=>[]},n=(m,h)=>(0,K.F)(J(m,h,r)),[l,a]=[n(t,O),n(o,O)],s={...O,exists:()=>!1,which:m=>m===
"python"?m:null},[c,f]=[n(t,s),n(o,s)],u=({inspect:m},h)=>m(h.command,h.directory,h.tier).install,d=({directory:m,command:h})=>`${m} ${(0,k.jt)(h)}`;return ut({base:r.workspace.base,steps:e,detections:[
l.detect().harnesses,a.detect().harnesses],later:({command:m,directory:h,tier:g})=>a.inspect(m,h,g),ownInstalls(m){const h=u(f,m).map(d);return u(c,m).filter(g=>!h.includes(d(g)))},pin:i})}function Ot(e){
return(0,gt.s0)(e,["symbolic-ref","--quiet","refs/remotes/origin/HEAD"])?.toString().trim().replace("refs/remotes/origin/","")}async function $t(e,t){const{settings:r,tree:i}=await(0,A.M5)({},e),{root:o,
base:n}=r.workspace,{file:l}=r.config,a=(0,ht.A)(i),s=nt(J(a,jt,r)),{steps:c,notes:f}=kt(wt(i,r),s,l===null),u=mt({branch:Ot(o),base:n,setup:s.stepsFor(c),tiers:(0,y.pD)(c.map(({tier:g})=>g)),hasNoTarget:c.
some(({tier:g,coverageTarget:St})=>g==="coverage"&&St===null),hasSeveralProjects:(0,y.pD)(c.map(({project:g})=>g)).length>1}),d=[B(o,W,F(u,f))];l!==null&&t&&d.push({path:l,written:!1});const m=l===null&&
(t||d[0]?.written)&&bt(c,a,r,t);m&&d.push(B(o,(0,T.uJ)(n,"tiergate.yml"),F(m,[])));const h=a.ciJobs().some(g=>g.gates&&g.file.startsWith(".github/workflows/")&&g.file!==W);return{files:d,hasCiToKeep:h}}
var xt=p(71028);async function Mt({directory:e,pin:t}){if(!(0,b.statSync)(e,{throwIfNoEntry:!1})?.isDirectory())throw new A.G$(e);const{files:r,hasCiToKeep:i}=await $t({directory:e},t),o=r.map(({path:n,
written:l})=>l?`Wrote ${n}.`:`Left ${n} as it is, because it already exists.`);return r[0]?.written&&o.push("In the workflow, replace OWNER with the account that hosts Tiergate."),i&&o.push("This repo\
sitory has CI already. `tiergate migrate` is safer, because it keeps every check, job name, matrix and service."),await(0,xt.M9)(process.stdout,`${o.join(`
`)}
`),0}})};
