export const id=9312,ids=[9312,6123],modules={9800:((G,R,d)=>{d.d(R,{runInit:()=>kt});var w=d(73024),j=d(76760),O=d(30513),$=d(52084),x=d(69121),M=d(52802);const C=new Set(`node npm npx corepack deno \
python python3 pip pip3 pipx go gofmt cargo rustc rustup rustfmt java mvn gradle ant sbt
  dotnet ruby gem bundle bundler rake php composer mix elixir dart flutter swift cmake ctest ninja make gcc g++ cc clang
  clang-format clang-tidy git gh docker curl wget jq yq perl sh bash pwsh sudo env timeout xargs xvfb-run tar zip unzip
  diff find grep sed awk shellcheck yamllint`.split(/\s+/)),T={just:{uses:"taiki-e/install-action@v2",with:{tool:"just"}},task:{run:"npm install --global @go-task/cli"},tox:{run:"pipx install tox"},nox:{
run:"pipx install nox"}},N={npm:{folders:"~/.npm",files:"package.json package-lock.json"},pnpm:{folders:"~/.local/share/pnpm/store",files:"package.json pnpm-lock.yaml"},yarn:{folders:"~/.cache/yarn ~/\
.yarn/berry/cache",files:"package.json yarn.lock"},bun:{folders:"~/.bun/install/cache",files:"package.json bun.lock*"},deno:{folders:"~/.cache/deno",files:"deno.json* deno.lock"},pip:{folders:"~/.cach\
e/pip",files:"pyproject.toml setup.* *requirements*.txt"},hatch:{folders:"~/.cache/pip",files:"pyproject.toml hatch.toml"},uv:{folders:"~/.cache/uv",files:"pyproject.toml uv.lock"},poetry:{folders:"~/\
.cache/pypoetry",files:"pyproject.toml poetry.lock"},pdm:{folders:"~/.cache/pdm",files:"pyproject.toml pdm.lock"},pipenv:{folders:"~/.cache/pipenv",files:"Pipfile*"},cargo:{folders:"~/.cargo/registry \
~/.cargo/git",files:"Cargo.toml Cargo.lock"},maven:{folders:"~/.m2/repository",files:"pom.xml"},gradle:{folders:"~/.gradle/caches/modules-2 ~/.gradle/wrapper",files:"*.gradle* *.versions.toml"},dotnet:{
folders:"~/.nuget/packages",files:"*.*proj *.props"},composer:{folders:"~/.cache/composer",files:"composer.json composer.lock"},mix:{folders:"~/.hex/packages",files:"mix.exs mix.lock"},pub:{folders:"~\
/.pub-cache",files:"pubspec.yaml pubspec.lock"}};function P(e){return C.has(e)}function D(e){return Object.hasOwn(T,e)?T[e]??null:null}function p(e){const t=s=>[...new Set(e.flatMap(l=>N[l]?.[s].split(
" ")??[]))];if(t("folders").length===0)return[];const r="dependencies-${{ runner.os }}-",a=t("files").map(s=>`'**/${s}'`),o=`${r}\${{ hashFiles(${a.join(", ")}) }}`;return[{uses:"actions/cache@v6",with:{
path:t("folders").join(`
`),key:o,"restore-keys":r}}]}var m=d(6644),u=d(80144),k=d(94593),S=d(42030),V=d(60592),Q=d(61957);const X=["submodules","lfs","fetch-depth","fetch-tags"],Y=/^(?:sudo apt[\w -]+(?:&&|;) )?sudo apt(?:-get)?(?: -\S+)* install ([\w .+-]+)$/gm,
q=/-\d+-dev$|\d$/;function W(e,{sites:t,survey:r}){return[...(0,m.$z)(e,({project:a})=>a)].flatMap(([a,o])=>{const s=o.map(({profile:i})=>i.packageManager),l=(0,m.pD)(o.flatMap(({profile:i})=>i.tools));
return t.at(a).filter(({project:i,ecosystem:n})=>s.includes(i.packageManager)||n.tools.some(({id:c})=>l.includes(c))).flatMap(({ecosystem:i,project:n})=>i.setup(n,l,r))})}function _(e,t){const{install:r,
build:a,prerequisites:o}=e.profile,s=[...W([e],t).map(({run:i,with:n})=>`${i??""} ${String(n?.tool??"")}`),...r.map(({command:i})=>(0,u.jt)(i))].flatMap(i=>i.split(/[^\w.-]+/)),l=({ecosystem:i,call:n})=>r.
length>0&&(i?.id??"javascript")==="javascript"&&!(0,M.V)(n.program);return[...a,...o,e].flatMap(({command:i,directory:n})=>{const c=t.sites.at(n)[0]??null;return(0,V.iB)({site:c,invocations:t.read(i,n)},
t)}).filter(({provided:i,buildable:n,link:c})=>!i&&!n&&!l(c)).filter(({link:{call:i}})=>!(0,M.q)(i.program,i.directory,t.survey)).map(({link:i})=>i.call.program).filter(i=>!P(i)&&!s.includes(i))}function J(e){
const t=(0,M.V)(e);return t?{run:(0,k.m)({program:e,kind:"linter",registry:t.registry,packages:[t.name]})}:D(e)}function tt(e,{survey:t}){const r=e.flatMap(({steps:s})=>s.filter(({uses:l})=>l==="actio\
ns/checkout")).flatMap(({inputs:s})=>Object.entries(s)).filter(([s,l])=>X.includes(s)&&/^(true|recursive|0)$/.test(l)),a=e.length===0&&t.repo.has(".gitmodules")?[["submodules","recursive"]]:[],o=Object.
fromEntries([...a,...r]);return{uses:"actions/checkout@v7",...Object.keys(o).length>0&&{with:o}}}function et(e){const t=e.flatMap(({steps:r})=>r.flatMap(({run:a,gates:o})=>o&&a?a.replaceAll(`\\
`," "):[])).flatMap(r=>[...r.matchAll(Y)].flatMap(([,a=""])=>a.trim().split(/\s+/))).filter(r=>!r.startsWith("-")&&!q.test(r));return t.length>0?[{run:`sudo apt-get update && sudo apt-get install -y ${(0,m.
pD)(t).join(" ")}`}]:[]}function nt(e){const t=(0,S.q)(e),r=(0,m.pD)(t.ci().filter(({job:s,invocations:l})=>s.gates&&!s.otherSystem&&l.some(Q.Ev)).map(({job:s})=>s)),a=et(r),o=s=>_(s,t).filter(l=>!a[0]?.
run?.split(" ").includes(l));return{servedJobs:r.filter(({services:s})=>s.length>0),lackOf:s=>o(s).find(l=>!J(l))??null,stepsFor(s){const l=W(s,t),i=[tt(r,t),...a,...l.filter(({uses:n})=>n),...p(s.flatMap(
({profile:n})=>n.packageManager??[])),...l.filter(({uses:n})=>!n),...s.flatMap(o).flatMap(n=>J(n)??[])];return(0,m.pD)(i,({uses:n,run:c,with:f})=>`${n??c} ${String(f?.tool)}`)}}}var F=d(91933),L=d(67978),
E=d(28734),st=d(1345),ot=d(38815),rt=d(43228);const B="";function K(e,t){const a=[...Object.entries(t.env??{}).map(u.pP),(0,u.jt)(t.command)].join(" ");return t.directory===e?a:`(cd ${(0,u.jt)([(0,F.iZ)(
e,t.directory)])} && ${a})`}function I(e){return JSON.stringify(e.map(t=>K(".",t)).sort())}function it(e,{later:t}){const{profile:r,directory:a,command:o}=e,s=[...r.prerequisites.map(n=>K(a,n)),(0,u.jt)(
o)],l=t(e).env,i=Object.entries(r.env).filter(([n])=>!(n in l));return{run:s.join(" && "),...i.length>0&&{env:Object.fromEntries(i)}}}function at(e,{steps:t,detections:r}){const a=t.filter(o=>o.tier===
e).map(({directory:o,command:s,profile:l})=>({directory:o,command:s,env:l.env}));return r.every(o=>I(o.filter(s=>s.tier===e))===I(a))}function lt(e,t,r){const a=(0,m.$z)(t.steps.filter(o=>o.tier===e),
({project:o})=>o);for(const[o,s]of a){const l=r(o);for(const[i,n]of s.entries()){const c=it(n,t),f=n.profile.framework??e,h=l.checks?.[f]?`${f}-${e}-${i+1}`:f;i>0?(l.checks??={})[h]={tier:e,...c}:(l.tiers??=
{})[e]=c.env?c:c.run}}if(!t.pin)for(const{directory:o}of t.detections.flat().filter(s=>s.tier===e))a.has(o)||((r(o===t.base?B:o).tiers??={})[e]=!1)}function ct(e,t){const{steps:r,base:a,later:o,ownInstalls:s}=e,
l=f=>s(f).length===0&&I(f.profile.build)===I(o(f).build);if(r.every(l))return;const i=[...r.flatMap(f=>s(f).map(h=>({step:f,preparation:h}))),...r.flatMap(f=>f.profile.build.map(h=>({step:f,preparation:h})))],
n=({directory:f})=>i.every(({step:h,preparation:g})=>g.directory!==f||h.project===f)?f:a,c=i.map(({preparation:f})=>f);for(const[f,h]of(0,m.$z)(c,n))t(f).build=(0,m.pD)(h.map(g=>K(f,g))).join(" && ")}
function ft({steps:e,later:t}){const r=e.filter(({tier:s})=>s==="coverage"),a=r.map(({profile:s})=>s.coverageThreshold??0);return r.every(s=>s.profile.coverageThreshold===t(s).coverageThreshold)?null:
{coverage:{target:Math.min(...a)}}}function ut(e){const{base:t,steps:r,pin:a}=e,o=new Map,s=h=>{const g=o.get(h)??{};return o.set(h,g),g};ct(e,s);for(const h of rt.iB.filter(g=>r.some(y=>y.tier===g)))
(a||!at(h,e))&&lt(h,e,s);const l=ft(e);if(o.size===0&&!l)return null;const{build:i,tiers:n,checks:c}=o.get(t)??{};o.delete(t);const f=[...o].map(([h,g])=>[h===B?".":(0,F.iZ)(t,h),g]);return{version:1,
...a&&{detect:!1},...i&&{build:i},...n&&{tiers:n},...c&&{checks:c},...f.length>0&&{projects:Object.fromEntries(f)},...l}}const pt="OWNER/tiergate@v1";function U(e,t){return t.map(a=>`# ${a.replace(/\s+/g,
" ")}
`).join("")+(0,ot.As)(e,{lineWidth:0,aliasDuplicateObjects:!1,nullStr:""})}function dt({base:e,setup:t,tiers:r,hasNoTarget:a,hasSeveralProjects:o}){const s={...e!=="."&&{"working-directory":e},install:!0,
tiers:r.join(", "),...a&&{"coverage-target":0},...o&&{affected:!0,concurrency:"auto"}};return{name:"Tiergate",on:{push:{branches:["main","master"]},pull_request:null,merge_group:null},permissions:{contents:"\
read",checks:"write","pull-requests":"read"},jobs:{test:{"runs-on":"ubuntu-latest",steps:[...t,{uses:pt,with:s}]}}}}var mt=d(31269),ht=d(26696);const z=".github/workflows/tiergate.yml",gt='mutation wa\
s found too, but is slow. Add it to "tiers" in a job that has the time.',A={...ht.Y,platform:"linux",variable:()=>{}},yt={...A,which:()=>null,exists:()=>!1};function H(e,t,r){try{return(0,w.mkdirSync)(
(0,j.dirname)((0,j.join)(e,t)),{recursive:!0}),(0,w.writeFileSync)((0,j.join)(e,t),r,{flag:"wx"}),{path:t,written:!0}}catch(a){const{code:o,syscall:s}=a;if(o==="EEXIST"&&s==="open")return{path:t,written:!1};
throw new E.Problem({cause:`${t} could not be written: ${(0,E.messageOf)(a)}.`,remedy:"Make its folder writable.",category:"RUNTIME_ERROR"})}}function Z(e,t,r){return{repo:e,machine:t,base:r.workspace.
base,ignore:(0,st.SR)(r)}}function vt(e,t){const r=(0,O.WQ)(e,t,A),{detection:a,plan:o}=(0,O.rP)(e,t,r),{failure:s}=a;if(s?.whatFailed==="parse_error")throw new E.Problem({cause:s.detail,remedy:"Corre\
ct the file.",category:"BLOCKED"});if(o.steps.some(L.Ev)){const i=(0,O.rP)(e,{...t,inputs:{...t.inputs,skip:["coverage"]}},r);return{...o,steps:o.steps.map(n=>i.plan.steps.find(({id:c})=>c===n.id)??n)}}
const l=s?.detail??o.leftOut.find(({step:i})=>(0,L.Ev)(i))?.reason??"No step runs tests.";throw new E.Problem({cause:l,remedy:"Add a test script, then try again.",category:"BLOCKED"})}function bt(e,t,r){
const a=e.steps.flatMap(n=>{const c=t.lackOf(n);return c===null?[]:[{step:n,program:c,isKept:n.declared||n.tier==="unit"}]}),o=[...e.leftOut.filter(({by:n})=>n==="undeclared").map(({step:n})=>n),...a.
filter(({isKept:n})=>!n).map(({step:n})=>n)],s=n=>o.includes(n)||!r&&!n.declared&&n.tier!=="unit"&&o.some(({tier:c})=>c===n.tier),l=({id:n,command:c})=>`${n} (\`${(0,u.jt)(c)}\`)`,i=[...a.map(({step:n,
program:c,isKept:f})=>f?`${l(n)} needs ${c}. Add a step that installs it.`:`${l(n)} is left out: it needs ${c}, which this job does not install.`),...e.leftOut.filter(({by:n})=>n==="undeclared").map(({
step:n,reason:c})=>n.tier==="mutation"?gt:c),...t.servedJobs.map(({name:n,file:c,services:f})=>`The job ${n} of ${c} starts ${f.join(", ")}. Copy its services and variables if the tests need them.`)];
return{steps:e.steps.filter(n=>!s(n)),notes:(0,m.pD)(i)}}function jt(e,t,r,a){const o={...t,ciJobs:()=>[]},s=(y,v)=>(0,x.F)(Z(y,v,r)),[l,i]=[s(t,A),s(o,A)],n={...A,exists:()=>!1,which:y=>y==="python"?
y:null},[c,f]=[s(t,n),s(o,n)],h=({inspect:y},v)=>y(v.command,v.directory,v.tier).install,g=({directory:y,command:v})=>`${y} ${(0,u.jt)(v)}`;return ut({base:r.workspace.base,steps:e,detections:[l.detect().
harnesses,i.detect().harnesses],later:({command:y,directory:v,tier:b})=>i.inspect(y,v,b),ownInstalls(y){const v=h(f,y).map(g);return h(c,y).filter(b=>!v.includes(g(b)))},pin:a})}async function wt(e,t){
const{settings:r,tree:a}=await(0,$.M5)({},e),{root:o,base:s}=r.workspace,{file:l}=r.config,i=(0,mt.A)(a),n=nt(Z(i,yt,r)),{steps:c,notes:f}=bt(vt(a,r),n,l===null),h=dt({base:s,setup:n.stepsFor(c),tiers:(0,m.
pD)(c.map(({tier:b})=>b)),hasNoTarget:c.some(({tier:b,coverageTarget:$t})=>b==="coverage"&&$t===null),hasSeveralProjects:(0,m.pD)(c.map(({project:b})=>b)).length>1}),g=[H(o,z,U(h,f))];l!==null&&t&&g.push(
{path:l,written:!1});const y=l===null&&(t||g[0]?.written)&&jt(c,i,r,t);y&&g.push(H(o,(0,F.uJ)(s,"tiergate.yml"),U(y,[])));const v=i.ciJobs().some(b=>b.gates&&b.file.startsWith(".github/workflows/")&&b.
file!==z);return{files:g,hasCiToKeep:v}}var Ot=d(71028);async function kt({directory:e,pin:t}){if(!(0,w.statSync)(e,{throwIfNoEntry:!1})?.isDirectory())throw new $.G$(e);const{files:r,hasCiToKeep:a}=await wt(
{directory:e},t),o=r.map(({path:s,written:l})=>l?`Wrote ${s}.`:`Left ${s} as it is: it is already there.`);return r[0]?.written&&o.push("In the workflow, replace OWNER with the account that hosts Tier\
gate."),a&&o.push("This repository has CI already. `tiergate migrate` is the safer way: it keeps every check, job name, matrix and service."),await(0,Ot.M9)(process.stdout,`${o.join(`
`)}
`),0}}),16123:((G,R,d)=>{d.d(R,{$6:()=>x,Zd:()=>C,af:()=>O,b6:()=>P,bI:()=>w,c3:()=>T,fK:()=>j,gT:()=>$,i1:()=>M,rl:()=>D,tI:()=>N});function w(p){return typeof p=="object"&&p!==null&&!Array.isArray(p)}
function j(p,...m){return m.reduce((u,k)=>typeof u=="object"&&u!==null&&Object.hasOwn(u,k)?u[k]:void 0,p)}function O(p,...m){const u=j(p,...m);return w(u)?u:{}}function $(p,...m){const u=j(p,...m);return Array.
isArray(u)?u:u==null?[]:[u]}function x(p,...m){const u=j(p,...m);return typeof u=="number"||typeof u=="boolean"||typeof u=="bigint"?String(u):typeof u=="string"?u:null}function M(p,...m){return $(p,...m).
flatMap(u=>x(u)??[])}function C(p,...m){return Object.fromEntries(Object.entries(O(p,...m)).flatMap(([u,k])=>{const S=x(k);return S===null?[]:[[u,S]]}))}function T(p){return Array.isArray(p)?p:[]}function N(p){
return T(p).filter(w)}function P(p){return typeof p=="string"?p:void 0}function D(p){return typeof p=="number"?p:void 0}})};
