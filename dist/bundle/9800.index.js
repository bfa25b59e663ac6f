"use strict";exports.id=9800,exports.ids=[9800],exports.modules={9800:((Mt,W,u)=>{u.d(W,{runInit:()=>$t});var b=u(73024),O=u(76760),$=u(30513),T=u(24546),B=u(30234),x=u(52802);const J=new Set(`node npm npx corepac\
k deno python python3 pip pip3 pipx go gofmt cargo rustc rustup rustfmt java mvn gradle ant sbt
  dotnet ruby gem bundle bundler rake php composer mix elixir dart flutter swift cmake ctest ninja make gcc g++ cc clang
  clang-format clang-tidy git gh docker curl wget jq yq perl sh bash pwsh sudo env timeout xargs xvfb-run tar zip unzip
  diff find grep sed awk shellcheck yamllint`.split(/\s+/)),E={just:{uses:"taiki-e/install-action@v2",with:{tool:"just"}},task:{run:"npm install --global @go-task/cli"},tox:{run:"pipx install tox"},nox:{
run:"pipx install nox"}},K={npm:{folders:"~/.npm",files:"package.json package-lock.json"},pnpm:{folders:"~/.local/share/pnpm/store",files:"package.json pnpm-lock.yaml"},yarn:{folders:"~/.cache/yarn ~/\
.yarn/berry/cache",files:"package.json yarn.lock"},bun:{folders:"~/.bun/install/cache",files:"package.json bun.lock*"},deno:{folders:"~/.cache/deno",files:"deno.json* deno.lock"},pip:{folders:"~/.cach\
e/pip",files:"pyproject.toml setup.* *requirements*.txt"},hatch:{folders:"~/.cache/pip",files:"pyproject.toml hatch.toml"},uv:{folders:"~/.cache/uv",files:"pyproject.toml uv.lock"},poetry:{folders:"~/\
.cache/pypoetry",files:"pyproject.toml poetry.lock"},pdm:{folders:"~/.cache/pdm",files:"pyproject.toml pdm.lock"},pipenv:{folders:"~/.cache/pipenv",files:"Pipfile*"},cargo:{folders:"~/.cargo/registry \
~/.cargo/git",files:"Cargo.toml Cargo.lock"},maven:{folders:"~/.m2/repository",files:"pom.xml"},gradle:{folders:"~/.gradle/caches/modules-2 ~/.gradle/wrapper",files:"*.gradle* *.versions.toml"},dotnet:{
folders:"~/.nuget/packages",files:"*.*proj *.props"},composer:{folders:"~/.cache/composer",files:"composer.json composer.lock"},mix:{folders:"~/.hex/packages",files:"mix.exs mix.lock"},pub:{folders:"~\
/.pub-cache",files:"pubspec.yaml pubspec.lock"}};function L(e){return J.has(e)}function U(e){return Object.hasOwn(E,e)?E[e]??null:null}function z(e){const t=n=>[...new Set(e.flatMap(l=>K[l]?.[n].split(
" ")??[]))];if(t("folders").length===0)return[];const r="dependencies-${{ runner.os }}-",i=t("files").map(n=>`'**/${n}'`),o=`${r}\${{ hashFiles(${i.join(", ")}) }}`;return[{uses:"actions/cache@v6",with:{
path:t("folders").join(`
`),key:o,"restore-keys":r}}]}var v=u(6644),y=u(80144),H=u(94593),G=u(49099),V=u(60592),Z=u(61957);const Q=["submodules","lfs","fetch-depth","fetch-tags"],X=/^(?:sudo apt[\w -]+(?:&&|;) )?sudo apt(?:-get)?(?: -\S+)* install ([\w .+-]+)$/gm,
Y=/-\d+-dev$|\d$/;function R(e,{sites:t,survey:r}){return[...(0,v.$z)(e,({project:i})=>i)].flatMap(([i,o])=>{const n=o.map(({profile:a})=>a.packageManager),l=(0,v.pD)(o.flatMap(({profile:a})=>a.tools));
return t.at(i).filter(({project:a,ecosystem:s})=>n.includes(a.packageManager)||s.tools.some(({id:c})=>l.includes(c))).flatMap(({ecosystem:a,project:s})=>a.setup(s,l,r))})}function q(e,t){const{install:r,
build:i,prerequisites:o}=e.profile,n=[...R([e],t).map(({run:a,with:s})=>`${a??""} ${String(s?.tool??"")}`),...r.map(({command:a})=>(0,y.jt)(a))].flatMap(a=>a.split(/[^\w.-]+/)),l=({ecosystem:a,call:s})=>r.
length>0&&(a?.id??"javascript")==="javascript"&&!(0,x.V)(s.program);return[...i,...o,e].flatMap(({command:a,directory:s})=>{const c=t.sites.at(s)[0]??null;return(0,V.iB)({site:c,invocations:t.read(a,s)},
t)}).filter(({provided:a,buildable:s,link:c})=>!a&&!s&&!l(c)).filter(({link:{call:a}})=>!(0,x.q)(a.program,a.directory,t.survey)).map(({link:a})=>a.call.program).filter(a=>!L(a)&&!n.includes(a))}function A(e){
const t=(0,x.V)(e);return t?{run:(0,H.m)({program:e,kind:"linter",registry:t.registry,packages:[t.name]})}:U(e)}function _(e,{survey:t}){const r=e.flatMap(({steps:n})=>n.filter(({uses:l})=>l==="action\
s/checkout")).flatMap(({inputs:n})=>Object.entries(n)).filter(([n,l])=>Q.includes(n)&&/^(true|recursive|0)$/.test(l)),i=e.length===0&&t.repo.has(".gitmodules")?[["submodules","recursive"]]:[],o=Object.
fromEntries([...i,...r]);return{uses:"actions/checkout@v7",...Object.keys(o).length>0&&{with:o}}}function tt(e){const t=e.flatMap(({steps:r})=>r.flatMap(({run:i,gates:o})=>o&&i?i.replaceAll(`\\
`," "):[])).flatMap(r=>[...r.matchAll(X)].flatMap(([,i=""])=>i.trim().split(/\s+/))).filter(r=>!r.startsWith("-")&&!Y.test(r));return t.length>0?[{run:`sudo apt-get update && sudo apt-get install -y ${(0,v.
pD)(t).join(" ")}`}]:[]}function et(e){const t=(0,G.q)(e),r=(0,v.pD)(t.ci().filter(({job:n,invocations:l})=>n.gates&&!n.otherSystem&&l.some(Z.Ev)).map(({job:n})=>n)),i=tt(r),o=n=>q(n,t).filter(l=>!i[0]?.
run?.split(" ").includes(l));return{servedJobs:r.filter(({services:n})=>n.length>0),lackOf:n=>o(n).find(l=>!A(l))??null,stepsFor(n){const l=R(n,t),a=[_(r,t),...i,...l.filter(({uses:s})=>s),...z(n.flatMap(
({profile:s})=>s.packageManager??[])),...l.filter(({uses:s})=>!s),...n.flatMap(o).flatMap(s=>A(s)??[])];return(0,v.pD)(a,({uses:s,run:c,with:f})=>`${s??c} ${String(f?.tool)}`)}}}var M=u(91933),C=u(67978),
w=u(28734),st=u(1345),nt=u(38815),ot=u(43228);const I="";function S(e,t){const i=[...Object.entries(t.env??{}).map(y.pP),(0,y.jt)(t.command)].join(" ");return t.directory===e?i:`(cd ${(0,y.jt)([(0,M.iZ)(
e,t.directory)])} && ${i})`}function k(e){return JSON.stringify(e.map(t=>S(".",t)).sort())}function rt(e,{later:t}){const{profile:r,directory:i,command:o}=e,n=[...r.prerequisites.map(s=>S(i,s)),(0,y.jt)(
o)],l=t(e).env,a=Object.entries(r.env).filter(([s])=>!(s in l));return{run:n.join(" && "),...a.length>0&&{env:Object.fromEntries(a)}}}function at(e,{steps:t,detections:r}){const i=t.filter(o=>o.tier===
e).map(({directory:o,command:n,profile:l})=>({directory:o,command:n,env:l.env}));return r.every(o=>k(o.filter(n=>n.tier===e))===k(i))}function it(e,t,r){const i=(0,v.$z)(t.steps.filter(o=>o.tier===e),
({project:o})=>o);for(const[o,n]of i){const l=r(o);for(const[a,s]of n.entries()){const c=rt(s,t),f=s.profile.framework??e,p=l.checks?.[f]?`${f}-${e}-${a+1}`:f;a>0?(l.checks??={})[p]={tier:e,...c}:(l.tiers??=
{})[e]=c.env?c:c.run}}if(!t.pin)for(const{directory:o}of t.detections.flat().filter(n=>n.tier===e))i.has(o)||((r(o===t.base?I:o).tiers??={})[e]=!1)}function lt(e,t){const{steps:r,base:i,later:o,ownInstalls:n}=e,
l=f=>n(f).length===0&&k(f.profile.build)===k(o(f).build);if(r.every(l))return;const a=[...r.flatMap(f=>n(f).map(p=>({step:f,preparation:p}))),...r.flatMap(f=>f.profile.build.map(p=>({step:f,preparation:p})))],
s=({directory:f})=>a.every(({step:p,preparation:d})=>d.directory!==f||p.project===f)?f:i,c=a.map(({preparation:f})=>f);for(const[f,p]of(0,v.$z)(c,s))t(f).build=(0,v.pD)(p.map(d=>S(f,d))).join(" && ")}
function ct({steps:e,later:t}){const r=e.filter(({tier:n})=>n==="coverage"),i=r.map(({profile:n})=>n.coverageThreshold??0);return r.every(n=>n.profile.coverageThreshold===t(n).coverageThreshold)?null:
{coverage:{target:Math.min(...i)}}}function ft(e){const{base:t,steps:r,pin:i}=e,o=new Map,n=p=>{const d=o.get(p)??{};return o.set(p,d),d};lt(e,n);for(const p of ot.iB.filter(d=>r.some(m=>m.tier===d)))
(i||!at(p,e))&&it(p,e,n);const l=ct(e);if(o.size===0&&!l)return null;const{build:a,tiers:s,checks:c}=o.get(t)??{};o.delete(t);const f=[...o].map(([p,d])=>[p===I?".":(0,M.iZ)(t,p),d]);return{version:1,
...i&&{detect:!1},...a&&{build:a},...s&&{tiers:s},...c&&{checks:c},...f.length>0&&{projects:Object.fromEntries(f)},...l}}const ut="OWNER/tiergate@v1";function N(e,t){return t.map(i=>`# ${i.replace(/\s+/g,
" ")}
`).join("")+(0,nt.As)(e,{lineWidth:0,aliasDuplicateObjects:!1,nullStr:""})}function pt({base:e,branch:t,setup:r,tiers:i,hasNoTarget:o,hasSeveralProjects:n}){const l={...e!=="."&&{"working-directory":e},
install:!0,tiers:i.join(", "),...o&&{"coverage-target":0},...n&&{affected:!0,concurrency:"auto"}};return{name:"Tiergate",on:{push:{branches:t?[t]:["main","master"]},pull_request:null,merge_group:null},
permissions:{contents:"read",checks:"write","pull-requests":"read"},jobs:{test:{"runs-on":"ubuntu-latest",steps:[...r,{uses:ut,with:l}]}}}}var dt=u(31269),mt=u(69757),ht=u(26696);const D=".github/work\
flows/tiergate.yml",gt='mutation was found too, but is slow. Add it to "tiers" in a job that has the time.',j={...ht.Y,platform:"linux",variable:()=>{}},vt={...j,which:()=>null,exists:()=>!1};function P(e,t,r){
try{return(0,b.mkdirSync)((0,O.dirname)((0,O.join)(e,t)),{recursive:!0}),(0,b.writeFileSync)((0,O.join)(e,t),r,{flag:"wx"}),{path:t,written:!0}}catch(i){const{code:o,syscall:n}=i;if(o==="EEXIST"&&n===
"open")return{path:t,written:!1};throw new w.Problem({cause:`${t} could not be written: ${(0,w.messageOf)(i)}.`,remedy:"Make its folder writable.",category:"RUNTIME_ERROR"})}}function F(e,t,r){return{
repo:e,machine:t,base:r.workspace.base,ignore:(0,st.SR)(r)}}function yt(e,t){const r=(0,$.WQ)(e,t,j),{detection:i,plan:o}=(0,$.rP)(e,t,r),{failure:n}=i;if(n?.whatFailed==="parse_error")throw new w.Problem(
{cause:n.detail,remedy:"Correct the file.",category:"BLOCKED"});if(o.steps.some(C.Ev)){const a=(0,$.rP)(e,{...t,inputs:{...t.inputs,skip:["coverage"]}},r);return{...o,steps:o.steps.map(s=>a.plan.steps.
find(({id:c})=>c===s.id)??s)}}const l=n?.detail??o.leftOut.find(({step:a})=>(0,C.Ev)(a))?.reason??"No step runs tests.";throw new w.Problem({cause:l,remedy:"Add a test script, then try again.",category:"\
BLOCKED"})}function jt(e,t,r){const i=e.steps.flatMap(s=>{const c=t.lackOf(s);return c===null?[]:[{step:s,program:c,isKept:s.declared||s.tier==="unit"}]}),o=[...e.leftOut.filter(({by:s})=>s==="undecla\
red").map(({step:s})=>s),...i.filter(({isKept:s})=>!s).map(({step:s})=>s)],n=s=>o.includes(s)||!r&&!s.declared&&s.tier!=="unit"&&o.some(({tier:c})=>c===s.tier),l=({id:s,command:c})=>`${s} (\`${(0,y.jt)(
c)}\`)`,a=[...i.map(({step:s,program:c,isKept:f})=>f?`${l(s)} needs ${c}. Add a step that installs it.`:`${l(s)} is left out: it needs ${c}, which this job does not install.`),...e.leftOut.filter(({by:s})=>s===
"undeclared").map(({step:s,reason:c})=>s.tier==="mutation"?gt:c),...t.servedJobs.map(({name:s,file:c,services:f})=>`The job ${s} of ${c} starts ${f.join(", ")}. Copy its services and variables if the \
tests need them.`)];return{steps:e.steps.filter(s=>!n(s)),notes:(0,v.pD)(a)}}function wt(e,t,r,i){const o={...t,ciJobs:()=>[]},n=(m,h)=>(0,B.F)(F(m,h,r)),[l,a]=[n(t,j),n(o,j)],s={...j,exists:()=>!1,which:m=>m===
"python"?m:null},[c,f]=[n(t,s),n(o,s)],p=({inspect:m},h)=>m(h.command,h.directory,h.tier).install,d=({directory:m,command:h})=>`${m} ${(0,y.jt)(h)}`;return ft({base:r.workspace.base,steps:e,detections:[
l.detect().harnesses,a.detect().harnesses],later:({command:m,directory:h,tier:g})=>a.inspect(m,h,g),ownInstalls(m){const h=p(f,m).map(d);return p(c,m).filter(g=>!h.includes(d(g)))},pin:i})}function kt(e){
return(0,mt.s0)(e,["symbolic-ref","--quiet","refs/remotes/origin/HEAD"])?.toString().trim().replace("refs/remotes/origin/","")}async function bt(e,t){const{settings:r,tree:i}=await(0,T.M5)({},e),{root:o,
base:n}=r.workspace,{file:l}=r.config,a=(0,dt.A)(i),s=et(F(a,vt,r)),{steps:c,notes:f}=jt(yt(i,r),s,l===null),p=pt({branch:kt(o),base:n,setup:s.stepsFor(c),tiers:(0,v.pD)(c.map(({tier:g})=>g)),hasNoTarget:c.
some(({tier:g,coverageTarget:xt})=>g==="coverage"&&xt===null),hasSeveralProjects:(0,v.pD)(c.map(({project:g})=>g)).length>1}),d=[P(o,D,N(p,f))];l!==null&&t&&d.push({path:l,written:!1});const m=l===null&&
(t||d[0]?.written)&&wt(c,a,r,t);m&&d.push(P(o,(0,M.uJ)(n,"tiergate.yml"),N(m,[])));const h=a.ciJobs().some(g=>g.gates&&g.file.startsWith(".github/workflows/")&&g.file!==D);return{files:d,hasCiToKeep:h}}
var Ot=u(71028);async function $t({directory:e,pin:t}){if(!(0,b.statSync)(e,{throwIfNoEntry:!1})?.isDirectory())throw new T.G$(e);const{files:r,hasCiToKeep:i}=await bt({directory:e},t),o=r.map(({path:n,
written:l})=>l?`Wrote ${n}.`:`Left ${n} as it is, because it already exists.`);return r[0]?.written&&o.push("In the workflow, replace OWNER with the account that hosts Tiergate."),i&&o.push("This repo\
sitory has CI already. `tiergate migrate` is safer, because it keeps every check, job name, matrix and service."),await(0,Ot.M9)(process.stdout,`${o.join(`
`)}
`),0}})};
