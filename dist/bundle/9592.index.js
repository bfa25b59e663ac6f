"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var _t=Object.defineProperty;var mt=Object.getOwnPropertyDescriptor;var Ot=Object.getOwnPropertyNames;var gt=Object.prototype.hasOwnProperty;var Tt=(L,p)=>{for(var t in p)_t(L,t,{get:p[t],enumerable:!0})},Pt=(L,p,t,n)=>{if(p&&typeof p=="object"||typeof p=="function")for(let h of Ot(p))!gt.call(L,h)&&h!==t&&_t(L,h,{get:()=>p[h],enumerable:!(n=
mt(p,h))||n.enumerable});return L};var St=L=>Pt(_t({},"__esModule",{value:!0}),L);var yt={};Tt(yt,{id:()=>It,ids:()=>At,modules:()=>Rt});module.exports=St(yt);const It=9592,At=[9592,8734,7978,5597],Rt={38362:((L,p,t)=>{t.d(p,{Oh:()=>k,xG:()=>st,JC:()=>q,TW:()=>Et});var n=t(67978),h=t(
11239),f=t(89305),d=t(49203),r=t(76760),u=t(80546),i=t.n(u),l=t(76893);const s=6e4,a=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function _(O){return`-eval "catch(begin cod\
e:load_abs([${[...O].map(M=>M.codePointAt(0)).join(",")}]), 'Elixir.TiergateListener':install() end)"`}const e={runners:["exunit"],onlyWhenKnown:!0,attach(O){const D=(O.env.ERL_AFLAGS??"").replace(a,"").
trim(),M=(0,l.$D)("elixir",O);(0,l.XL)(M,O);const{status:N}=i().sync("elixirc",["-o",M,(0,r.join)(M,"formatter.ex")],{cwd:O.directory,env:{...O.env,ERL_AFLAGS:D},stdio:"ignore",timeout:s});return N!==
0?{}:{ERL_AFLAGS:`${_((0,r.join)(M,"Elixir.TiergateListener"))} ${D}`.trim()}}};var o=t(85974),c=t(80144),E=t(73725),m=t(57583);function P({id:O,program:D,flags:M,ownFlag:N,ownSetting:F}){return{runners:[
O],attach(X){const Y=`${(0,c.XW)((0,r.join)(X.results,O))}.$$`,A=`if [ "$1" = test ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=1
  : >${Y}.log
  tiergate_report=${Y}${m.nQ}
  case " $* " in ${N}) ;; *) ${F} || { shift; set -- test ${M} "$@"; } ;; esac
  ${(0,E._A)(Y)}
fi`;return(0,E.gf)({name:D,programs:[D],body:A},X)}}}const S=[P({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),P({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var $=t(73024),x=t(99768),K=t(23175);const T="node",C=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
W={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},w={...W,TURBO_CACHE:"local:r,remote:r"};function H(O){return`tiergate_option=${(0,c.XW)(O)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const J={runners:K.I.flatMap(({id:O,main:D,hooked:M})=>D||M?O:[]),scopes:{jest:[...m.hj,"affected"],vitest:[...m.hj,"affected"],playwright:m.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(O){const{assets:D,results:M,scope:N,env:F}=O,X=(0,l.di)(T,O),Y=(0,r.join)(X,"node_modules","tiergate");(0,x.bx)((0,r.join)(D,T),Y);const A=(0,r.join)(Y,"tiergate-preload.cjs"),R=`--requ\
ire "${A.replace(/["\\]/g,"\\$&")}"`,I=(0,E.gf)({name:T,programs:["node"],body:H(R)},O),g=JSON.stringify({results:M,folder:X,option:R,hasShim:"PATH"in I,hasFiles:N.kind==="files"||(0,l.Wm)(N)!==void 0,
selection:(0,l.Wm)(N)?.folder??null,runners:K.I.flatMap(({id:v,main:B,hooked:U})=>B?{id:v,main:B.source,hooked:U}:[])});return(0,$.writeFileSync)(A,`try {
  require('./preload.cjs').listen(${g});
} catch {}
`),{NODE_OPTIONS:`${(F.NODE_OPTIONS??"").replace(C,"").trim()} ${R}`.trim(),NX_DAEMON:F.NX_DAEMON??"false",...I,...Object.values((0,l.rx)(N)).some(Boolean)&&W,...(0,l.Wm)(N)?.maySkip&&w}}},G={runners:[
"phpunit","pest"],attach(O){const D=(0,l.$D)("php",O),M=(0,r.join)(D,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,$.writeFileSync)((0,r.join)(D,"tiergate.ini"),`auto_prepend_file="${M}"
`);const N=O.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(N===""?[]:(N??"").split(r.delimiter)).filter(Y=>(0,r.basename)(Y)!==(0,r.basename)(D)),D].join(r.delimiter)}}},et=["pytest","unittest","d\
jango"],ot="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),it={runners:et,scopes:{pytest:[...m.hj,"affected"]},attach:O=>(0,l.vL)("PYTHONPATH",(0,l.$D)("pyt\
hon",O),O)},lt={runners:et,onlyWhenKnown:!0,attach(O){const D=(0,c.XW)(O.env.PYTHONPATH?.split(r.delimiter)[0]??""),M=`case :$PYTHONPATH: in *:${D}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${D}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,E.gf)({name:"shim-python",programs:ot,body:M},O)}},ct=/-r\S*tiergate_minitest(?:\.rb)?/g,at=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function Q(O,D,M){
return`${(O??"").replace(D,"").trim()} ${M}`.trim()}const ut={runners:["rspec","minitest"],attach(O){const{RUBYOPT:D,SPEC_OPTS:M}=O.env,N=(0,l.$D)("ruby",O);(0,l.XL)(N,O);const F=/\s/.test(N),X=F?"tie\
rgate_minitest":(0,r.join)(N,"tiergate_minitest.rb");return{...F&&(0,l.vL)("RUBYLIB",N,O),DISABLE_SPRING:O.env.DISABLE_SPRING??"1",RUBYOPT:Q(D,ct,`-r${X}`),SPEC_OPTS:Q(M,at,`--require ${(0,c.XW)((0,r.
join)(N,"tiergate_rspec.rb"))}`)}}};var ft=t(17141);const dt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function Z(O){const[,D="",M=null]=dt.exec(O)??[],N=(0,r.join)(D,"Cargo.toml");return M&&(0,$.existsSync)(
N)&&!(0,$.readFileSync)(N,"utf8").includes("[[test]]")?M:null}function ht(O=[]){const D=O.flatMap(N=>Z(N)??[]);return O.length===0||D.length<O.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,c.jt)(D.flatMap(N=>["--test",N]))} "$@" ;;
  esac`}const nt={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(O){const D=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=$tiergate_runner
  ${ht((0,ft.LF)(O.scope,"files")?.files)}
  touch ${(0,c.XW)(O.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,E._A)(`${(0,c.XW)(O.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,E.gf)({name:"shim-cargo",programs:["cargo"],body:D},O)}},k=[J,...S,it,lt,o.j,nt,ut,G,h.M,e,d.lf,...f.j];function st(O){if(!(0,n.Ev)(O)||!O.options.listen)return[];const{tools:D,understood:M}=O.
profile;return k.filter(N=>N.runners.some(F=>D.includes(F))||!(M||N.onlyWhenKnown))}function q(O,D=k){return D.flatMap(({scopes:M={}})=>Object.keys(M).filter(N=>M[N]?.includes(O)))}function Et(O,D,M){
return q(M,st(O)).includes(D)}}),69725:((L,p,t)=>{t.d(p,{Aq:()=>l,Ed:()=>u,Gw:()=>d,LF:()=>f,OK:()=>_,VM:()=>i,mm:()=>a,nG:()=>r,th:()=>s});var n=t(91933),h=t(21622);class f extends Error{file;constructor(o,c){
super(`${o} could not be parsed: ${c}`),this.file=o}}function d(e){const o=e==="."?[]:e.split("/");return[...o.map((c,E)=>o.slice(0,o.length-E).join("/")),"."]}function r(e,o,c){return e.namesIn(o).filter(
E=>c.test(E)).map(E=>(0,n.uJ)(o,E))}function u(e,o,c){const E=e.namesIn(o).find(m=>c.test(m));return E===void 0?null:(0,n.uJ)(o,E)}function i(e,o,c){const E=e.read(o)??"",m=typeof c.text=="string"?E.indexOf(
c.text):E.search(c.text);return{file:o,line:m<0?null:(0,h.m)(E,m),what:c.what}}function l(e,o){return e.ciJobs().some(({steps:c})=>c.some(({run:E})=>E!==null&&o.test(E)))}function s(e){const o=new WeakMap;
return(c,E)=>{const m=o.get(E)??new Map,P=m.get(c)??e(c,E);return o.set(E,m.set(c,P)),P}}function a(e,o,c){const E=e.filesUnder(o),m=new Set(E.filter(P=>c.test((0,n.bV)(P))).map(n.jt));return m.delete(
o),E.filter(P=>m.size===0||!d(P).some(S=>m.has(S)))}function _(e,o,c){for(const E of d(o)){const m=u(e,E,c);if(m)return m}return null}}),6644:((L,p,t)=>{t.d(p,{$z:()=>f,XN:()=>r,c1:()=>d,dM:()=>h,pD:()=>n});
function n(u,i=l=>l){const l=new Map;for(const s of u){const a=i(s);l.has(a)||l.set(a,s)}return[...l.values()]}function h(u){return[...new Set(u)].filter(i=>i!==null)}function f(u,i){const l=new Map;for(const s of u){
const a=i(s),_=l.get(a);_?_.push(s):l.set(a,[s])}return l}function d(u,i){return[...f(u,i).values()]}function r(u,i){return u.reduce((l,s)=>l+(i(s)??0),0)}}),80144:((L,p,t)=>{t.d(p,{XW:()=>n,jt:()=>h,
pP:()=>f});function n(d){return/^[\w@%+=:,./-]+$/.test(d)?d:`'${d.replaceAll("'","'\\''")}'`}function h(d){return typeof d=="string"?d:d.map(n).join(" ")}function f([d,r]){return`${d}=${n(r)}`}}),38005:((L,p,t)=>{
t.d(p,{K:()=>n,O:()=>h});function n(f){return f.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function h(f){return n(f).replaceAll("/","\\/")}}),24307:((L,p,t)=>{t.d(p,{RZ:()=>h,ZU:()=>f,y3:()=>n});function n(d){
const r=new Map;return u=>{let i=r.get(u);return i===void 0&&!r.has(u)&&r.set(u,i=d(u)),i}}function h(d){const r=n(d);return()=>r(void 0)}function f(d,r=2e4){const u=new Map;return i=>{const l=u.get(i);
if(l!==void 0)return l;u.size>=r&&u.clear();const s=d(i);return u.set(Buffer.from(i).toString(),s),s}}}),91933:((L,p,t)=>{t.d(p,{EK:()=>l,UO:()=>u,bV:()=>r,iZ:()=>i,jt:()=>d,uJ:()=>f});var n=t(76760),
h=t.n(n);function f(...s){return n.posix.join(...s).replace(/(.)\/$/,"$1")}function d(s){const a=s.lastIndexOf("/");return a<0?".":s.slice(0,a)}function r(s){return s.slice(s.lastIndexOf("/")+1)}function u(s,a){
return s==="."||a.startsWith(s)&&(a[s.length]??"/")==="/"}function i(s,a){return n.posix.relative(`/${s}`,`/${a}`)||"."}function l(s,a){return u(s,a)||u(a,s)}}),4461:((L,p,t)=>{t.d(p,{CQ:()=>l,S5:()=>u,
TM:()=>d,fL:()=>i,hS:()=>r,wh:()=>f});const n=/[\x00-\x08\x0b-\x1f\x7f]/,h=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function f(s){
return n.test(s)?s.replace(h,"").replace(/\r\n?/g,`
`):s}function d(s){return s.trimStart().split(`
`,1)[0]??""}function r(s,a,_=`${a}s`){return`${String(s).replace(/\B(?=(\d{3})+$)/g,",")} ${s===1?a:_}`}function u(s){if(s<999.5)return`${Math.round(s)} ms`;if(s<59950)return`${Number((s/1e3).toFixed(
1))} s`;const a=Math.round(s/1e3);return`${Math.floor(a/60)} min${a%60?` ${a%60} s`:""}`}function i(s){return`${Math.floor(s*100+1e-9)/100}%`}function l({commit:s,uncommitted:a}){return s===null?"in a\
n earlier run":`on ${s.slice(0,7)}${a?" with uncommitted changes":""}`}}),67978:((L,p,t)=>{t.d(p,{Ev:()=>d,SO:()=>r,U_:()=>f});var n=t(80144),h=t(43228);function f(u,i,l){const[s,a]=typeof l=="string"?
[l,l]:[l("it"),l("them")],_=`${u.id} (\`${(0,n.jt)(u.command)}\`) did not run: ${s}`;return{step:u,by:i,why:s,reason:_,sharedReason:a}}function d({tier:u}){return(0,h.lG)(u)||u==="coverage"}function r(u,i){
const l=u.filter(({tier:e})=>e==="coverage"==(i.tier==="coverage")),s=({directory:e,command:o})=>e===i.directory&&(0,n.jt)(o)===(0,n.jt)(i.command),{work:a}=i.profile,_=new Set(l.flatMap(({profile:e})=>e.
work));return l.some(s)||a.length>0&&a.every(e=>_.has(e))}}),28734:((L,p,t)=>{t.d(p,{Problem:()=>f,RS:()=>h,Uu:()=>n,messageOf:()=>r,ny:()=>d});const n=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATIO\
N_ERROR","RUNTIME_ERROR","BLOCKED"];function h(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class f extends Error{blocker;constructor(i){
super(`${i.cause} ${i.remedy}`),this.blocker=i}}class d extends f{constructor(i,l,s={}){super({cause:i,remedy:l,category:"VALIDATION_ERROR",...s})}}function r(u){return typeof u=="object"&&u!==null&&"\
message"in u?String(u.message):String(u)}}),17141:((L,p,t)=>{t.d(p,{LF:()=>h,Vt:()=>n,yh:()=>d,ze:()=>f});const n={kind:"all"};function h(r,u){return r?.kind===u?r:r&&h(r.within,u)}function f(r){return h(
r,"shard")!==void 0}function d(r){return h(r,"arguments")?"arguments":h(r,"tests")?"failed":h(r,"members")&&"projects"}}),21622:((L,p,t)=>{t.d(p,{m:()=>n,q:()=>h});function n(f,d){let r=1;for(let u=f.
indexOf(`
`);u>=0&&u<d;u=f.indexOf(`
`,u+1))r++;return r}function h(f){return f.includes(`
`)?f.split(`
`).map(h).join(`
`):" ".repeat(f.length)}}),43228:((L,p,t)=>{t.d(p,{BZ:()=>h,iB:()=>n,lG:()=>f});const n=["typecheck","unit","integration","e2e","coverage","lint","mutation"],h=["unit","integration","e2e"];function f(d){
return h.includes(d)}}),71716:((L,p,t)=>{t.d(p,{H8:()=>c,IP:()=>E,JN:()=>l,L1:()=>s,N9:()=>_,O$:()=>i,UP:()=>o,UY:()=>a,VC:()=>m,dI:()=>u,os:()=>e,r7:()=>r});var n=t(73024),h=t.n(n),f=t(76760),d=t.n(f);
const r="TIERGATE_OBSERVED_JOB",u="TIERGATE_IN_CONTAINER",i="TIERGATE_HIDDEN_",l="TIERGATE_STARTED",s="steps",a="results",_="started",e="selection",o="output.log";function c(P,S){(0,n.mkdirSync)(P,{recursive:!0,
mode:457});const $=(0,n.realpathSync)((0,n.mkdtempSync)((0,f.join)(P,S)));return(0,n.chmodSync)($,457),$}function E(P,S,$){(0,n.writeFileSync)((0,f.join)(P,S),JSON.stringify($),{mode:384})}function m(P,S){
try{return JSON.parse((0,n.readFileSync)((0,f.join)(P,S),"utf8"))}catch{return null}}}),46495:((L,p,t)=>{t.d(p,{runWrapper:()=>Y});var n=t(31421),h=t(73024),f=t(48161),d=t(76760),r=t(28734),u=t(17141),
i=t(69364),l=t(99768),s=t(14176),a=t(54670),_=t(76115),e=t(71716),o=t(73725),c=t(57583),E=t(38362),m=t(80651),P=t(31650);const S={pytest:/\bPYTHONPATH=[^]*\b(pytest|unittest|test)\b/,exunit:/\bmix +(test|coveralls)/},
$=/\b(?:which|whereis|command +-v|type +-[pP])(?: +-\w+)* +["']?(\w[\w.-]*)/g,x=/\b(docker|podman)\b/,K=["NODE_OPTIONS","RUBYOPT","SPEC_OPTS"],T=["GITHUB_ENV","GITHUB_OUTPUT","GITHUB_PATH","GITHUB_STE\
P_SUMMARY"];function C({jobFolder:A,stepFolder:R}){return{attach(I){const g=(0,d.join)(R,e.N9);(0,h.mkdirSync)(g);const y=new Set((0,i.zU)(I.env).flatMap(P.wX)),v=((0,e.VC)(A,"programs.json")??[]).filter(
U=>y.has(U)),B=`[ -n "$${c.gh}" ] || [ ! -w "$${e.JN}" ] ||
  { printf '%s\\0' "$PWD" "\${0##*/}" "$@" >"$${e.JN}/$$.\${0##*/}"; } 2>/dev/null`;return{[e.JN]:g,...(0,o.gf)({name:"started",programs:v,body:B},I)}}}}function W(A,R){return(0,i.zU)(A).filter(I=>I.startsWith(
R))}function w({script:A,directory:R,env:I},g,y){const{assets:v,stepFolder:B}=g,U=E.Oh.filter(({onlyWhenKnown:b,runners:z})=>!b||z.some(tt=>S[tt]?.test(A))),j=(0,m.$3)([...U,C(g)],{assets:v,scratch:B,
results:(0,d.join)(B,e.UY),directory:R,env:I,scope:y});for(const[,b=""]of A.matchAll($))for(const z of W(j,B))(0,l.nM)((0,d.join)(z,b));for(const b of[e.UY,e.N9])(0,h.chmodSync)((0,d.join)(B,b),511);const V=x.
test(A)?K:[];return Object.fromEntries(Object.entries(j).filter(([b])=>!V.includes(b)))}function H(A,R,{stepFolder:I}){const g=[...W(R,I).map(y=>[y+d.delimiter,""]),...Object.entries(R).flatMap(([y,v])=>v?.
includes(I)?[[v,A[y]??""]]:[])];for(const y of T.flatMap(v=>A[v]??[])){const v=(0,h.readFileSync)(y,"utf8");v.includes(I)&&(0,h.writeFileSync)(y,g.reduce((B,[U,j])=>B.replaceAll(U,()=>j),v))}}var J=t(
58500),G=t(75228),et=t(60978);const ot=100,it=4*1024*1024;function lt(){const[A,R]=[(0,h.fstatSync)(1),(0,h.fstatSync)(2)];return A.ino!==0&&A.ino===R.ino&&A.dev===R.dev}function ct(A,R){(0,n.spawn)(process.
execPath,["-e","process.stdin.pipe(process.stdout)"],{stdio:[A,R.fd,"ignore"],detached:!0,windowsHide:!0}).on("error",()=>{}).unref(),A.destroy()}class at{log;merger;streams;bytesAfterExit=null;constructor(R,I){
this.log=I,this.merger=new G.t(g=>I.write(g)),this.streams=R.map((g,y)=>{const v=y===0?process.stdout:process.stderr,B=(0,et.c)();return v.on("drain",()=>g.resume()).on("error",()=>g.destroy()),g.on("\
error",()=>{}),g.on("data",U=>{this.bytesAfterExit!==null&&(this.bytesAfterExit+=U.length);const j=(this.bytesAfterExit??1/0)>it;!v.write(U)&&j&&g.pause(),I.fault||this.merger.write(y,B.write(U))}),{reader:g,
outlet:v,closed:new Promise(U=>g.once("close",U))}})}async finish(){this.bytesAfterExit=0;for(const{reader:g}of this.streams)g.resume();const R=Promise.all(this.streams.map(g=>g.closed)),I=(0,J.setTimeout)(
ot,null,{ref:!1}).then(()=>(0,J.setImmediate)());await Promise.race([R,I]);for(const{reader:g,outlet:y}of this.streams)y.removeAllListeners("drain"),g.pause(),await new Promise(v=>y.write("",v)),!g.destroyed&&
(g.read(),ct(g,y));this.merger.finishLine(),this.log.close()}}const Q={bash:["--noprofile","--norc","-e","-o","pipefail"],sh:["-e"]},ut=["pwsh","powershell"],ft="$ErrorActionPreference = 'stop'",dt="i\
f ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }",Z="Write `shell: tiergate observe {0}`, or put bash, sh, pwsh or powershell before {0}.";function ht(A){try{return(0,h.readFileSync)(
A,"utf8")}catch{throw new r.ny(`tiergate observe cannot read the script ${A}.`,Z)}}function nt(A,R,I){const g=`${R}.ps1`,y=process.platform==="win32"?`\r
`:`
`;return(0,h.writeFileSync)(g,[ft,I,dt].join(y)),{program:A,args:["-command",`. '${g.replaceAll("'","''")}'`],script:I,copy:g}}function k(A,R,I){const g=A.at(-1);if(g===void 0)throw new r.ny("tiergate\
 observe needs a script.",Z);const y=ht(g),[v,...B]=A.slice(A[0]==="--"?1:0,-1);if(v===void 0){const U=(j,V)=>(0,_.Kp)(j,R)?j:V;return process.platform==="win32"?nt(U("pwsh","powershell"),g,y):{program:I?
"sh":U("bash","sh"),args:["-e",g],script:y}}if(A[0]==="--"||B.length>0)return{program:v,args:[...B,g],script:y};if(ut.includes(v))return nt(v,g,y);if(!Object.hasOwn(Q,v))throw new r.ny(`tiergate obser\
ve does not know the shell "${v}".`,Z);return{program:v,args:[...Q[v]??[],g],script:y}}const st=1024**3,q=process.platform==="win32"?["SIGINT","SIGBREAK"]:["SIGINT","SIGTERM","SIGHUP","SIGQUIT"];function Et(){
const A=Object.entries(process.env).filter(([R])=>R!==e.r7&&R!==e.dI).map(([R,I])=>[R.startsWith(e.O$)?R.slice(e.O$.length):R,I]);return Object.fromEntries(A)}function O(A){try{return A()}catch{return null}}
function D(A){const R=I=>process.platform!=="win32"&&A.kill(I);for(const I of q)process.on(I,R);return new Promise((I,g)=>{A.once("error",g).once("exit",(y,v)=>I({exitCode:y,signal:v}))}).finally(()=>q.
forEach(I=>process.off(I,R)))}function M(A,R){const I=process.env[e.r7];if(!I)return null;const g=(0,e.H8)((0,d.join)(I,e.L1),`${Date.now()}-`);return(0,e.IP)(g,"start.json",A),{assets:R,jobFolder:I,stepFolder:g}}
async function N(A,{jobFolder:R,stepFolder:I},g){const y=(0,d.join)(R,e.os);return(0,h.existsSync)(y)?g(A,y,(0,d.join)(I,e.os)).catch(()=>u.Vt):u.Vt}async function F(A,R,I,g){const y=await N(R,I,g),v=O(
()=>w(R,I,y))??{},B=new s.$((0,d.join)(I.stepFolder,e.UP),st),U=O(()=>(0,a.k)(!1)),[j="pipe",V="pipe"]=U?.writers??[],b=performance.now(),z=A(v,["inherit",j,O(lt)?j:V]);U?.closeWriters();const tt=new at(
U?.readers??[z.stdout,z.stderr],B),rt=await D(z),pt=performance.now()-b;return await tt.finish(),O(()=>H(R.env,v,I)),O(()=>(0,e.IP)(I.stepFolder,"end.json",{...rt,durationMs:pt,logFault:B.fault})),rt}
async function X(A,R,I){const g={env:Et(),directory:process.cwd()},{program:y,args:v,script:B,copy:U}=k(A,g,e.dI in process.env);try{const j=(0,_.Kp)(y,g);if(!j)throw new r.ny((0,_.yX)(y,g),"Install i\
t, or name another shell.");const V=(tt,rt)=>(0,n.spawn)(j,v,{env:(0,i.sO)(g.env,tt),stdio:rt}),b={script:B,...g},z=O(()=>M(b,R));return await(z?F(V,b,z,I):D(V({},"inherit")))}finally{U&&(0,l.hW)(U)}}
async function Y(A,R,I){try{const{exitCode:g,signal:y}=await X(A,R,I);process.exitCode=g??128+f.constants.signals[y],y&&process.once("exit",()=>process.kill(process.pid,y))}catch(g){const y=g instanceof
r.Problem?g.blocker:null;process.stderr.write(`${y?`${y.cause} ${y.remedy}`:(0,r.messageOf)(g)}
`),process.exitCode=2}}}),80651:((L,p,t)=>{t.d(p,{$3:()=>s,Vh:()=>l,wr:()=>i});var n=t(73024),h=t.n(n),f=t(76760),d=t.n(f),r=t(57583),u=t(38362);function i({files:a}){return a.filter(({runner:_})=>u.Oh.
some(({runners:e})=>e.includes(_))).length}function l(a){(0,n.mkdirSync)(a,{recursive:!0});const _=(0,n.readdirSync)(a).map(P=>({runner:P.split(".",1)[0]??"",path:(0,f.join)(a,P),stat:(0,n.statSync)((0,f.
join)(a,P))})).filter(({stat:P})=>P.isFile()).sort((P,S)=>P.stat.mtimeMs-S.stat.mtimeMs),e=_.filter(({path:P})=>P.endsWith(r.v6)),o=_.filter(({path:P})=>!P.endsWith(r.v6)),c=o.filter(({stat:P})=>P.size===
0).map(({runner:P})=>P),E=o.filter(({stat:P})=>P.size>0),m=E.filter(({path:P})=>P.endsWith(r.nQ));return{files:E.filter(P=>!m.includes(P)),silent:c,spares:m,exitRecords:e}}function s(a,_){const e={[r.
gh]:void 0};(0,n.mkdirSync)(_.results,{recursive:!0});for(const[o,c]of a.entries()){const E=(0,f.join)(_.scratch,String(o));(0,n.mkdirSync)(E),Object.assign(e,c.attach({..._,scratch:E,env:{..._.env,...e}}))}
return e}}),69364:((L,p,t)=>{t.d(p,{bv:()=>h,d3:()=>u,or:()=>n,sO:()=>f,zU:()=>r});function n(i,l,s=process.platform){return s!=="win32"?l:Object.keys(i).find(a=>a.toUpperCase()===l.toUpperCase())??l}
function h(i,l,s=process.platform){return i[n(i,l,s)]}function f(i,l,s=process.platform){const a={...i};for(const[_,e]of Object.entries(l)){const o=n(a,_,s);e===void 0?delete a[o]:a[o]=e}return a}function d(i){
return i==="win32"?";":":"}function r(i,l=process.platform){const s=(h(i,"PATH",l)??"").split(d(l)).filter(Boolean);return l==="win32"?s.map(a=>a.replaceAll('"',"")):s}function u(i,l,s=process.platform){
if(l.length===0)return i;const a=[...l,h(i,"PATH",s)].filter(Boolean).join(d(s));return f(i,{PATH:a},s)}}),31650:((L,p,t)=>{t.d(p,{EW:()=>r,gZ:()=>d,on:()=>i,wX:()=>u});var n=t(73024),h=t.n(n),f=t(36290);
const d=8*1024*1024;function r(l){try{const s=(0,n.statSync)(l,{throwIfNoEntry:!1});return s?.isFile()&&s.size<=d?(0,f.g7)((0,n.readFileSync)(l)):null}catch{return null}}function u(l){try{return(0,n.readdirSync)(
l)}catch{return[]}}function i(l,s,a){const _=(0,n.statSync)(l,{throwIfNoEntry:!1});if(!_?.isFile())return"";const[e,o]=[Buffer.alloc(s),(0,n.openSync)(l,"r")];try{const c=a==="start"?0:Math.max(0,_.size-
s);return e.toString("utf8",0,(0,n.readSync)(o,e,{position:c}))}finally{(0,n.closeSync)(o)}}}),99768:((L,p,t)=>{t.d(p,{b$:()=>a,bx:()=>u,hW:()=>l,nM:()=>i,uP:()=>_});var n=t(73024),h=t.n(n),f=t(76760),
d=t.n(f);function r(e,o){try{(0,n.linkSync)(e,o)}catch{(0,n.copyFileSync)(e,o)}}function u(e,o){(0,n.mkdirSync)(o,{recursive:!0});for(const c of(0,n.readdirSync)(e,{withFileTypes:!0}))(c.isDirectory()?
u:r)((0,f.join)(e,c.name),(0,f.join)(o,c.name))}function i(e){try{(0,n.unlinkSync)(e)}catch(o){if(o.code!=="ENOENT")throw o}}function l(e){try{if(!(0,n.lstatSync)(e).isDirectory())return(0,n.unlinkSync)(
e);for(const o of(0,n.readdirSync)(e))l((0,f.join)(e,o));(0,n.rmdirSync)(e)}catch{}}const s=1024*1024;function a(e){return["ENOSPC","EDQUOT"].includes(e?.code??"")}function _(e){try{const{blocks:o,bavail:c,
bsize:E}=(0,n.statfsSync)(e);return o>0&&c*E<s}catch{return!1}}}),16123:((L,p,t)=>{t.d(p,{$6:()=>r,Zd:()=>i,af:()=>f,b6:()=>a,bI:()=>n,c3:()=>l,fK:()=>h,gT:()=>d,i1:()=>u,rl:()=>_,tI:()=>s});function n(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}function h(e,...o){return o.reduce((c,E)=>typeof c=="object"&&c!==null&&Object.hasOwn(c,E)?c[E]:void 0,e)}function f(e,...o){const c=h(e,...o);return n(
c)?c:{}}function d(e,...o){const c=h(e,...o);return Array.isArray(c)?c:c==null?[]:[c]}function r(e,...o){const c=h(e,...o);return typeof c=="number"||typeof c=="boolean"||typeof c=="bigint"?String(c):
typeof c=="string"?c:null}function u(e,...o){return d(e,...o).flatMap(c=>r(c)??[])}function i(e,...o){return Object.fromEntries(Object.entries(f(e,...o)).flatMap(([c,E])=>{const m=r(E);return m===null?
[]:[[c,m]]}))}function l(e){return Array.isArray(e)?e:[]}function s(e){return l(e).filter(n)}function a(e){return typeof e=="string"?e:void 0}function _(e){return typeof e=="number"?e:void 0}}),75228:((L,p,t)=>{
t.d(p,{t:()=>h});const n=64*1024;class h{sink;held=[];midLine=null;constructor(d){this.sink=d}write(d,r){const u=this.held[d]??"",l=u.length+r.length>n&&!r.includes(`
`)?r.length:r.lastIndexOf(`
`)+1;this.held[d]=l>0?r.slice(l):u+r,l>0&&this.pass(d,u+r.slice(0,l))}flush(){this.held.splice(0).forEach((d,r)=>this.pass(r,d))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(d,r){if(!r)return;const u=this.midLine!==null&&this.midLine!==d;this.midLine=r.endsWith(`
`)?null:d,this.sink(u?`
${r}`:r)}}}),14176:((L,p,t)=>{t.d(p,{$:()=>c});var n=t(73024),h=t.n(n),f=t(48161),d=t.n(f),r=t(76760),u=t.n(r),i=t(4461),l=t(28734),s=t(99768);const a=1024**3,_=2*a,e=40,o=8*1024;class c{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(m,P=_){this.path=m,this.mostBytes=P,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,n.existsSync)(this.path)?f.devNull:this.path}restore(){const m=this.
descriptor;m===null||(0,n.existsSync)(this.path)||this.attempt(()=>{const P=this.open(),S=Buffer.alloc(64*1024);for(let $=0,x=1;x>0;$+=x)x=(0,n.readSync)(m,S,{position:$}),(0,n.writeFileSync)(P,S.subarray(
0,x));(0,n.closeSync)(m)})}write(m){this.recent=(m.length<o?this.recent+m:m).slice(-o),this.size+=Buffer.byteLength(m),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/a} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,n.writeFileSync)(this.descriptor,m))}tail(){return(0,i.wh)(this.recent).trimEnd().split(`
`).slice(-e).join(`
`)}close(){this.descriptor!==null&&(0,n.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,n.mkdirSync)((0,r.dirname)(this.path),{recursive:!0}),this.descriptor=(0,n.openSync)(this.path,
"w+")}attempt(m){try{this.fault||m()}catch(P){this.fault=(0,s.b$)(P)?(0,l.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,l.messageOf)(P)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((L,p,t)=>{t.d(p,{k:()=>e});var n=t(31421),h=t.n(n),f=t(73024),d=t.n(f),r=t(77030),u=t.n(r),i=t(48161),l=t.n(i),s=t(76760),a=t.n(s),_=t(99768);
function e(o){if(process.platform!=="linux")return null;const c=(0,f.mkdtempSync)((0,s.join)((0,i.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(S=>(0,s.join)(c,S));if((0,n.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const m=E.map(S=>new r.Socket({fd:(0,f.openSync)(S,f.constants.O_RDONLY|f.constants.O_NONBLOCK),writable:!1})),P=E.map(S=>(0,f.
openSync)(S,o?f.constants.O_RDWR:f.constants.O_WRONLY));return{readers:m,writers:P,closeWriters:()=>P.forEach(S=>(0,f.closeSync)(S))}}finally{(0,_.hW)(c)}}}),60978:((L,p,t)=>{t.d(p,{W:()=>x,c:()=>o});
var n=t(4573),h=t.n(n),f=t(46193),d=t.n(f),r=t(58500),u=t.n(r),i=t(95453),l=t(1018),s=t(75228);const a=/[\x80-\xff]+/g,_=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function e(K){
const T=Buffer.from(K,"latin1");return(0,n.isUtf8)(T)?T.toString():(0,i.tA)(T,{defaultEncoding:"windows-1252"})}function o(K=process.platform){if(K!=="win32")return new f.StringDecoder("utf8");let T="";
const C=W=>{const w=T.slice(0,W);return T=T.slice(W),w.replace(a,e)};return{write(W){return T+=W.toString("latin1"),C(T.length-(_.exec(T.slice(-3))?.[0].length??0))},end:()=>C(T.length)}}const c=250,E=64,
m=200,P=16*1024,S=500,$=4*1024*1024;class x{log;live;logLines=new s.t(T=>this.log.write(T));liveLines=new s.t(T=>this.show(T));sources;closed;passing=null;partialLineTimer=null;progressTimer=null;waiting=!1;allowance=null;constructor(T,C,W){
this.log=C,this.live=W,this.sources=T.map(w=>this.listenTo(w)),this.closed=Promise.all(T.map(w=>new Promise(H=>w.once("close",H))))}async settle(){this.allowance=$,this.resume();let T;const C=await Promise.
race([this.closed.then(()=>!0),new Promise(W=>T=setTimeout(W,S,!1))]);return clearTimeout(T),await this.passSoon(),C&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:T}of this.sources)T.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(T){const{redactor:C,mask:W}=this.live,w=(0,l.$)(G=>{C.add(G),W(G)}),H={reader:T,requests:w,redaction:C.stream(),unredacted:""},J=o();return T.on("end",()=>H.unredacted+=w.write(
J.end())),T.on("data",G=>{H.unredacted+=w.write(J.write(G)),H.unredacted.length>=P&&T.pause(),G.length<E&&!G.includes(`
`)?this.passLater():this.passSoon()}),T.on("error",()=>T.destroy()),H}passSoon(){return this.passing??=(0,r.setImmediate)().then(()=>(0,r.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach(
(T,C)=>this.pass(C,this.redacted(T))),this.waiting||this.resume()})}passLater(){this.progressTimer??=setTimeout(()=>{this.progressTimer=null,this.passSoon()},m).unref()}redacted(T){const C=T.unredacted;
return T.unredacted="",C&&T.redaction.write(C)}passRest(){for(const T of this.sources)T.unredacted+=T.requests.end();this.sources.forEach((T,C)=>this.pass(C,this.redacted(T)+T.redaction.end()))}pass(T,C){
C&&(this.logLines.write(T,C),this.liveLines&&(this.liveLines.write(T,C),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},c)))}show(T){if(this.allowance!==null&&
this.allowance<=0)return;const C=this.live.output(T);if(this.allowance!==null)this.allowance-=T.length;else if(C){this.waiting=!0;for(const{reader:w}of this.sources)w.pause();const W=()=>this.resume();
C.then(W,W)}}resume(){this.waiting=!1;for(const{reader:T}of this.sources)T.resume()}}}),1018:((L,p,t)=>{t.d(p,{$:()=>s});const n=["::add-mask::","##[add-mask]"],h=12,f=/::add-mask::|##\[add-mask\]/i,d=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
r=256*1024,u=64;function i(a){const _=a.lastIndexOf(`
`)+1,e=a.slice(_).search(f);if(e>=0&&a.length-_-e<r)return _+e;for(let o=Math.max(_,a.length-h);o<a.length;o++){const c=a.slice(o).toLowerCase();if(n.some(E=>E.startsWith(c)))return o}return a.length}
function l(a,_,e){return a.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(_)&&!/[\r\n][ \t]*$/.test(e)}function s(a){let _="",e=`
`;const o=E=>E.replace(d,(m,...[P,S,$,x])=>{const K=(e+E.slice(Math.max(0,x-u),x)).slice(-u);if(l(P,S,K))return m;const T=S.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return T&&a(T),K.endsWith(
`
`)?"":$}),c=E=>{const m=_.slice(0,E);_=_.slice(E);const P=o(m);return e=(e+m.slice(-u)).slice(-u),P};return{write:E=>c(i(_+=E)),end:()=>c(_.length)}}}),36290:((L,p,t)=>{t.d(p,{P$:()=>l,cj:()=>a,g7:()=>s});
var n=t(73024),h=t.n(n),f=t(57075),d=t.n(f),r=t(46262),u=t(95453);const i={defaultEncoding:"utf-8",maxBytes:64};function l(_){return(0,r._1)(_,i)}function s(_){const e=(0,u.tA)(_,i);return e.replaceAll(
e.includes(`
`)?`\r
`:"\r",`
`)}function a(_){return(0,f.pipeline)((0,n.createReadStream)(_),new u.HI(i),()=>{})}}),36765:((L,p,t)=>{t.d(p,{A:()=>u});const n=Symbol("singleComment"),h=Symbol("multiComment"),f=()=>"",d=(i,l,s)=>i.
slice(l,s).replace(/[^ \t\r\n]/g," "),r=(i,l)=>{let s=l-1,a=0;for(;i[s]==="\\";)s-=1,a+=1;return!!(a%2)};function u(i,{whitespace:l=!0,trailingCommas:s=!1}={}){if(typeof i!="string")throw new TypeError(
`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof i}\``);const a=l?d:f;let _=!1,e=!1,o=0,c="",E="",m=-1;for(let S=0;S<i.length;S++){const $=i[S],x=i[S+1];if(!e&&$==='"'&&(r(i,S)||(_=
!_)),!_)if(!e&&$+x==="//")c+=i.slice(o,S),o=S,e=n,S++;else if(e===n&&$+x===`\r
`){S++,e=!1,c+=a(i,o,S),o=S;continue}else if(e===n&&$===`
`)e=!1,c+=a(i,o,S),o=S;else if(!e&&$+x==="/*"){c+=i.slice(o,S),o=S,e=h,S++;continue}else if(e===h&&$+x==="*/"){S++,e=!1,c+=a(i,o,S+1),o=S+1;continue}else s&&!e&&(m!==-1?$==="}"||$==="]"?(c+=i.slice(o,
S),E+=a(c,0,1)+c.slice(1),c="",o=S,m=-1):$!==" "&&$!=="	"&&$!=="\r"&&$!==`
`&&(c+=i.slice(o,S),o=S,m=-1):$===","&&(E+=c+i.slice(o,S),c="",o=S,m=S))}const P=e===n?a(i,o):i.slice(o);return E+c+P}})};
