"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var _t=Object.defineProperty;var mt=Object.getOwnPropertyDescriptor;var Ot=Object.getOwnPropertyNames;var gt=Object.prototype.hasOwnProperty;var Tt=(L,p)=>{for(var t in p)_t(L,t,{get:p[t],enumerable:!0})},Pt=(L,p,t,n)=>{if(p&&typeof p=="object"||typeof p=="function")for(let E of Ot(p))!gt.call(L,E)&&E!==t&&_t(L,E,{get:()=>p[E],enumerable:!(n=
mt(p,E))||n.enumerable});return L};var St=L=>Pt(_t({},"__esModule",{value:!0}),L);var yt={};Tt(yt,{id:()=>It,ids:()=>At,modules:()=>Rt});module.exports=St(yt);const It=9592,At=[9592,8734,7978,5597],Rt={38362:((L,p,t)=>{t.d(p,{Oh:()=>k,xG:()=>st,JC:()=>q,TW:()=>Et});var n=t(67978),E=t(
11239),f=t(89305),h=t(49203),s=t(76760),u=t(80546),o=t.n(u),i=t(76893);const r=6e4,c=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function d(O){return`-eval "catch(begin cod\
e:load_abs([${[...O].map(M=>M.codePointAt(0)).join(",")}]), 'Elixir.TiergateListener':install() end)"`}const e={runners:["exunit"],onlyWhenKnown:!0,attach(O){const D=(O.env.ERL_AFLAGS??"").replace(c,"").
trim(),M=(0,i.$D)("elixir",O);(0,i.XL)(M,O);const{status:N}=o().sync("elixirc",["-o",M,(0,s.join)(M,"formatter.ex")],{cwd:O.directory,env:{...O.env,ERL_AFLAGS:D},stdio:"ignore",timeout:r});return N!==
0?{}:{ERL_AFLAGS:`${d((0,s.join)(M,"Elixir.TiergateListener"))} ${D}`.trim()}}};var l=t(85974),a=t(80144),_=t(73725),m=t(57583);function P({id:O,program:D,flags:M,ownFlag:N,ownSetting:F}){return{runners:[
O],attach(X){const Y=`${(0,a.XW)((0,s.join)(X.results,O))}.$$`,A=`if [ "$1" = test ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=1
  : >${Y}.log
  tiergate_report=${Y}${m.nQ}
  case " $* " in ${N}) ;; *) ${F} || { shift; set -- test ${M} "$@"; } ;; esac
  ${(0,_._A)(Y)}
fi`;return(0,_.gf)({name:D,programs:[D],body:A},X)}}}const S=[P({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),P({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var $=t(73024),x=t(99768),K=t(23175);const T="node",C=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
W={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},w={...W,TURBO_CACHE:"local:r,remote:r"};function H(O){return`tiergate_option=${(0,a.XW)(O)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const J={runners:K.I.flatMap(({id:O,main:D,hooked:M})=>D||M?O:[]),scopes:{jest:[...m.hj,"affected"],vitest:[...m.hj,"affected"],playwright:m.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(O){const{assets:D,results:M,scope:N,env:F}=O,X=(0,i.di)(T,O),Y=(0,s.join)(X,"node_modules","tiergate");(0,x.mo)((0,s.join)(D,T),Y);const A=(0,s.join)(Y,"tiergate-preload.cjs"),R=`--requ\
ire "${A.replace(/["\\]/g,"\\$&")}"`,I=(0,_.gf)({name:T,programs:["node"],body:H(R)},O),g=JSON.stringify({results:M,folder:X,option:R,hasShim:"PATH"in I,hasFiles:N.kind==="files"||(0,i.Wm)(N)!==void 0,
selection:(0,i.Wm)(N)?.folder??null,runners:K.I.flatMap(({id:v,main:B,hooked:U})=>B?{id:v,main:B.source,hooked:U}:[])});return(0,$.writeFileSync)(A,`try {
  require('./preload.cjs').listen(${g});
} catch {}
`),{NODE_OPTIONS:`${(F.NODE_OPTIONS??"").replace(C,"").trim()} ${R}`.trim(),NX_DAEMON:F.NX_DAEMON??"false",...I,...Object.values((0,i.rx)(N)).some(Boolean)&&W,...(0,i.Wm)(N)?.maySkip&&w}}},G={runners:[
"phpunit","pest"],attach(O){const D=(0,i.$D)("php",O),M=(0,s.join)(D,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,$.writeFileSync)((0,s.join)(D,"tiergate.ini"),`auto_prepend_file="${M}"
`);const N=O.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(N===""?[]:(N??"").split(s.delimiter)).filter(Y=>(0,s.basename)(Y)!==(0,s.basename)(D)),D].join(s.delimiter)}}},et=["pytest","unittest","d\
jango"],ot="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),it={runners:et,scopes:{pytest:[...m.hj,"affected"]},attach:O=>(0,i.vL)("PYTHONPATH",(0,i.$D)("pyt\
hon",O),O)},lt={runners:et,onlyWhenKnown:!0,attach(O){const D=(0,a.XW)(O.env.PYTHONPATH?.split(s.delimiter)[0]??""),M=`case :$PYTHONPATH: in *:${D}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${D}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,_.gf)({name:"shim-python",programs:ot,body:M},O)}},ct=/-r\S*tiergate_minitest(?:\.rb)?/g,at=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function Q(O,D,M){
return`${(O??"").replace(D,"").trim()} ${M}`.trim()}const ut={runners:["rspec","minitest"],attach(O){const{RUBYOPT:D,SPEC_OPTS:M}=O.env,N=(0,i.$D)("ruby",O);(0,i.XL)(N,O);const F=/\s/.test(N),X=F?"tie\
rgate_minitest":(0,s.join)(N,"tiergate_minitest.rb");return{...F&&(0,i.vL)("RUBYLIB",N,O),DISABLE_SPRING:O.env.DISABLE_SPRING??"1",RUBYOPT:Q(D,ct,`-r${X}`),SPEC_OPTS:Q(M,at,`--require ${(0,a.XW)((0,s.
join)(N,"tiergate_rspec.rb"))}`)}}};var ft=t(17141);const dt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function Z(O){const[,D="",M=null]=dt.exec(O)??[],N=(0,s.join)(D,"Cargo.toml");return M&&(0,$.existsSync)(
N)&&!(0,$.readFileSync)(N,"utf8").includes("[[test]]")?M:null}function ht(O=[]){const D=O.flatMap(N=>Z(N)??[]);return O.length===0||D.length<O.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,a.jt)(D.flatMap(N=>["--test",N]))} "$@" ;;
  esac`}const nt={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(O){const D=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=$tiergate_runner
  ${ht((0,ft.LF)(O.scope,"files")?.files)}
  touch ${(0,a.XW)(O.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,_._A)(`${(0,a.XW)(O.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,_.gf)({name:"shim-cargo",programs:["cargo"],body:D},O)}},k=[J,...S,it,lt,l.j,nt,ut,G,E.M,e,h.lf,...f.j];function st(O){if(!(0,n.Ev)(O)||!O.options.listen)return[];const{tools:D,understood:M}=O.
profile;return k.filter(N=>N.runners.some(F=>D.includes(F))||!(M||N.onlyWhenKnown))}function q(O,D=k){return D.flatMap(({scopes:M={}})=>Object.keys(M).filter(N=>M[N]?.includes(O)))}function Et(O,D,M){
return q(M,st(O)).includes(D)}}),69725:((L,p,t)=>{t.d(p,{Aq:()=>i,Ed:()=>u,Gw:()=>h,LF:()=>f,OK:()=>d,VM:()=>o,mm:()=>c,nG:()=>s,th:()=>r});var n=t(91933),E=t(21622);class f extends Error{file;constructor(l,a){
super(`${l} could not be parsed: ${a}`),this.file=l}}function h(e){const l=e==="."?[]:e.split("/");return[...l.map((a,_)=>l.slice(0,l.length-_).join("/")),"."]}function s(e,l,a){return e.namesIn(l).filter(
_=>a.test(_)).map(_=>(0,n.uJ)(l,_))}function u(e,l,a){const _=e.namesIn(l).find(m=>a.test(m));return _===void 0?null:(0,n.uJ)(l,_)}function o(e,l,a){const _=e.read(l)??"",m=typeof a.text=="string"?_.indexOf(
a.text):_.search(a.text);return{file:l,line:m<0?null:(0,E.m)(_,m),what:a.what}}function i(e,l){return e.ciJobs().some(({steps:a})=>a.some(({run:_})=>_!==null&&l.test(_)))}function r(e){const l=new WeakMap;
return(a,_)=>{const m=l.get(_)??new Map,P=m.get(a)??e(a,_);return l.set(_,m.set(a,P)),P}}function c(e,l,a){const _=e.filesUnder(l),m=new Set(_.filter(P=>a.test((0,n.bV)(P))).map(n.jt));return m.delete(
l),_.filter(P=>m.size===0||!h(P).some(S=>m.has(S)))}function d(e,l,a){for(const _ of h(l)){const m=u(e,_,a);if(m)return m}return null}}),6644:((L,p,t)=>{t.d(p,{$z:()=>f,XN:()=>s,c1:()=>h,dM:()=>E,pD:()=>n});
function n(u,o=i=>i){const i=new Map;for(const r of u){const c=o(r);i.has(c)||i.set(c,r)}return[...i.values()]}function E(u){return[...new Set(u)].filter(o=>o!==null)}function f(u,o){const i=new Map;for(const r of u){
const c=o(r),d=i.get(c);d?d.push(r):i.set(c,[r])}return i}function h(u,o){return[...f(u,o).values()]}function s(u,o){return u.reduce((i,r)=>i+(o(r)??0),0)}}),80144:((L,p,t)=>{t.d(p,{XW:()=>n,jt:()=>E,
pP:()=>f});function n(h){return/^[\w@%+=:,./-]+$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`}function E(h){return typeof h=="string"?h:h.map(n).join(" ")}function f([h,s]){return`${h}=${n(s)}`}}),38005:((L,p,t)=>{
t.d(p,{K:()=>n,O:()=>E});function n(f){return f.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function E(f){return n(f).replaceAll("/","\\/")}}),24307:((L,p,t)=>{t.d(p,{RZ:()=>E,ZU:()=>f,y3:()=>n});function n(h){
const s=new Map;return u=>{let o=s.get(u);return o===void 0&&!s.has(u)&&s.set(u,o=h(u)),o}}function E(h){const s=n(h);return()=>s(void 0)}function f(h,s=2e4){const u=new Map;return o=>{const i=u.get(o);
if(i!==void 0)return i;u.size>=s&&u.clear();const r=h(o);return u.set(Buffer.from(o).toString(),r),r}}}),91933:((L,p,t)=>{t.d(p,{EK:()=>i,UO:()=>u,bV:()=>s,iZ:()=>o,jt:()=>h,uJ:()=>f});var n=t(76760),
E=t.n(n);function f(...r){return n.posix.join(...r).replace(/(.)\/$/,"$1")}function h(r){const c=r.lastIndexOf("/");return c<0?".":r.slice(0,c)}function s(r){return r.slice(r.lastIndexOf("/")+1)}function u(r,c){
return r==="."||c.startsWith(r)&&(c[r.length]??"/")==="/"}function o(r,c){return n.posix.relative(`/${r}`,`/${c}`)||"."}function i(r,c){return u(r,c)||u(c,r)}}),4461:((L,p,t)=>{t.d(p,{CQ:()=>i,S5:()=>u,
TM:()=>h,fL:()=>o,hS:()=>s,wh:()=>f});const n=/[\x00-\x08\x0b-\x1f\x7f]/,E=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function f(r){
return n.test(r)?r.replace(E,"").replace(/\r\n?/g,`
`):r}function h(r){return r.trimStart().split(`
`,1)[0]??""}function s(r,c,d=`${c}s`){return`${String(r).replace(/\B(?=(\d{3})+$)/g,",")} ${r===1?c:d}`}function u(r){if(r<999.5)return`${Math.round(r)} ms`;if(r<59950)return`${Number((r/1e3).toFixed(
1))} s`;const c=Math.round(r/1e3);return`${Math.floor(c/60)} min${c%60?` ${c%60} s`:""}`}function o(r){return`${Math.floor(r*100+1e-9)/100}%`}function i({commit:r,uncommitted:c}){return r===null?"in a\
n earlier run":`on ${r.slice(0,7)}${c?" with uncommitted changes":""}`}}),67978:((L,p,t)=>{t.d(p,{Ev:()=>h,SO:()=>s,U_:()=>f});var n=t(80144),E=t(43228);function f(u,o,i){const[r,c]=typeof i=="string"?
[i,i]:[i("it"),i("them")],d=`${u.id} (\`${(0,n.jt)(u.command)}\`) did not run: ${r}`;return{step:u,by:o,why:r,reason:d,sharedReason:c}}function h({tier:u}){return(0,E.lG)(u)||u==="coverage"}function s(u,o){
const i=u.filter(({tier:e})=>e==="coverage"==(o.tier==="coverage")),r=({directory:e,command:l})=>e===o.directory&&(0,n.jt)(l)===(0,n.jt)(o.command),{work:c}=o.profile,d=new Set(i.flatMap(({profile:e})=>e.
work));return i.some(r)||c.length>0&&c.every(e=>d.has(e))}}),28734:((L,p,t)=>{t.d(p,{Problem:()=>f,RS:()=>E,Uu:()=>n,messageOf:()=>s,ny:()=>h});const n=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATIO\
N_ERROR","RUNTIME_ERROR","BLOCKED"];function E(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class f extends Error{blocker;constructor(o){
super(`${o.cause} ${o.remedy}`),this.blocker=o}}class h extends f{constructor(o,i,r={}){super({cause:o,remedy:i,category:"VALIDATION_ERROR",...r})}}function s(u){return typeof u=="object"&&u!==null&&"\
message"in u?String(u.message):String(u)}}),17141:((L,p,t)=>{t.d(p,{LF:()=>E,Vt:()=>n,yh:()=>h,ze:()=>f});const n={kind:"all"};function E(s,u){return s?.kind===u?s:s&&E(s.within,u)}function f(s){return E(
s,"shard")!==void 0}function h(s){return E(s,"arguments")?"arguments":E(s,"tests")?"failed":E(s,"members")&&"projects"}}),21622:((L,p,t)=>{t.d(p,{m:()=>n,q:()=>E});function n(f,h){let s=1;for(let u=f.
indexOf(`
`);u>=0&&u<h;u=f.indexOf(`
`,u+1))s++;return s}function E(f){return f.includes(`
`)?f.split(`
`).map(E).join(`
`):" ".repeat(f.length)}}),43228:((L,p,t)=>{t.d(p,{BZ:()=>E,iB:()=>n,lG:()=>f});const n=["typecheck","unit","integration","e2e","coverage","lint","mutation"],E=["unit","integration","e2e"];function f(h){
return E.includes(h)}}),71716:((L,p,t)=>{t.d(p,{H8:()=>a,IP:()=>_,JN:()=>i,L1:()=>r,N9:()=>d,O$:()=>o,UP:()=>l,UY:()=>c,VC:()=>m,dI:()=>u,os:()=>e,r7:()=>s});var n=t(73024),E=t.n(n),f=t(76760),h=t.n(f);
const s="TIERGATE_OBSERVED_JOB",u="TIERGATE_IN_CONTAINER",o="TIERGATE_HIDDEN_",i="TIERGATE_STARTED",r="steps",c="results",d="started",e="selection",l="output.log";function a(P,S){(0,n.mkdirSync)(P,{recursive:!0,
mode:457});const $=(0,n.realpathSync)((0,n.mkdtempSync)((0,f.join)(P,S)));return(0,n.chmodSync)($,457),$}function _(P,S,$){(0,n.writeFileSync)((0,f.join)(P,S),JSON.stringify($),{mode:384})}function m(P,S){
try{return JSON.parse((0,n.readFileSync)((0,f.join)(P,S),"utf8"))}catch{return null}}}),46495:((L,p,t)=>{t.d(p,{runWrapper:()=>Y});var n=t(31421),E=t(73024),f=t(48161),h=t(76760),s=t(28734),u=t(17141),
o=t(69364),i=t(99768),r=t(14176),c=t(54670),d=t(76115),e=t(71716),l=t(73725),a=t(57583),_=t(38362),m=t(80651),P=t(31650);const S={pytest:/\bPYTHONPATH=[^]*\b(pytest|unittest|test)\b/,exunit:/\bmix +(test|coveralls)/},
$=/\b(?:which|whereis|command +-v|type +-[pP])(?: +-\w+)* +["']?(\w[\w.-]*)/g,x=/\b(docker|podman)\b/,K=["NODE_OPTIONS","RUBYOPT","SPEC_OPTS"],T=["GITHUB_ENV","GITHUB_OUTPUT","GITHUB_PATH","GITHUB_STE\
P_SUMMARY"];function C({jobFolder:A,stepFolder:R}){return{attach(I){const g=(0,h.join)(R,e.N9);(0,E.mkdirSync)(g);const y=new Set((0,o.zU)(I.env).flatMap(P.wX)),v=((0,e.VC)(A,"programs.json")??[]).filter(
U=>y.has(U)),B=`[ -n "$${a.gh}" ] || [ ! -w "$${e.JN}" ] ||
  { printf '%s\\0' "$PWD" "\${0##*/}" "$@" >"$${e.JN}/$$.\${0##*/}"; } 2>/dev/null`;return{[e.JN]:g,...(0,l.gf)({name:"started",programs:v,body:B},I)}}}}function W(A,R){return(0,o.zU)(A).filter(I=>I.startsWith(
R))}function w({script:A,directory:R,env:I},g,y){const{assets:v,stepFolder:B}=g,U=_.Oh.filter(({onlyWhenKnown:b,runners:z})=>!b||z.some(tt=>S[tt]?.test(A))),j=(0,m.$3)([...U,C(g)],{assets:v,scratch:B,
results:(0,h.join)(B,e.UY),directory:R,env:I,scope:y});for(const[,b=""]of A.matchAll($))for(const z of W(j,B))(0,i.nM)((0,h.join)(z,b));for(const b of[e.UY,e.N9])(0,E.chmodSync)((0,h.join)(B,b),511);const V=x.
test(A)?K:[];return Object.fromEntries(Object.entries(j).filter(([b])=>!V.includes(b)))}function H(A,R,{stepFolder:I}){const g=[...W(R,I).map(y=>[y+h.delimiter,""]),...Object.entries(R).flatMap(([y,v])=>v?.
includes(I)?[[v,A[y]??""]]:[])];for(const y of T.flatMap(v=>A[v]??[])){const v=(0,E.readFileSync)(y,"utf8");v.includes(I)&&(0,E.writeFileSync)(y,g.reduce((B,[U,j])=>B.replaceAll(U,()=>j),v))}}var J=t(
58500),G=t(75228),et=t(60978);const ot=100,it=4*1024*1024;function lt(){const[A,R]=[(0,E.fstatSync)(1),(0,E.fstatSync)(2)];return A.ino!==0&&A.ino===R.ino&&A.dev===R.dev}function ct(A,R){(0,n.spawn)(process.
execPath,["-e","process.stdin.pipe(process.stdout)"],{stdio:[A,R.fd,"ignore"],detached:!0,windowsHide:!0}).on("error",()=>{}).unref(),A.destroy()}class at{log;merger;streams;bytesAfterExit=null;constructor(R,I){
this.log=I,this.merger=new G.t(g=>I.write(g)),this.streams=R.map((g,y)=>{const v=y===0?process.stdout:process.stderr,B=(0,et.c)();return v.on("drain",()=>g.resume()).on("error",()=>g.destroy()),g.on("\
error",()=>{}),g.on("data",U=>{this.bytesAfterExit!==null&&(this.bytesAfterExit+=U.length);const j=(this.bytesAfterExit??1/0)>it;!v.write(U)&&j&&g.pause(),I.fault||this.merger.write(y,B.write(U))}),{reader:g,
outlet:v,closed:new Promise(U=>g.once("close",U))}})}async finish(){this.bytesAfterExit=0;for(const{reader:g}of this.streams)g.resume();const R=Promise.all(this.streams.map(g=>g.closed)),I=(0,J.setTimeout)(
ot,null,{ref:!1}).then(()=>(0,J.setImmediate)());await Promise.race([R,I]);for(const{reader:g,outlet:y}of this.streams)y.removeAllListeners("drain"),g.pause(),await new Promise(v=>y.write("",v)),!g.destroyed&&
(g.read(),ct(g,y));this.merger.finishLine(),this.log.close()}}const Q={bash:["--noprofile","--norc","-e","-o","pipefail"],sh:["-e"]},ut=["pwsh","powershell"],ft="$ErrorActionPreference = 'stop'",dt="i\
f ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }",Z="Write `shell: tiergate observe {0}`, or put bash, sh, pwsh or powershell before {0}.";function ht(A){try{return(0,E.readFileSync)(
A,"utf8")}catch{throw new s.ny(`tiergate observe cannot read the script ${A}.`,Z)}}function nt(A,R,I){const g=`${R}.ps1`,y=process.platform==="win32"?`\r
`:`
`;return(0,E.writeFileSync)(g,[ft,I,dt].join(y)),{program:A,args:["-command",`. '${g.replaceAll("'","''")}'`],script:I,copy:g}}function k(A,R,I){const g=A.at(-1);if(g===void 0)throw new s.ny("tiergate\
 observe needs a script.",Z);const y=ht(g),[v,...B]=A.slice(A[0]==="--"?1:0,-1);if(v===void 0){const U=(j,V)=>(0,d.Kp)(j,R)?j:V;return process.platform==="win32"?nt(U("pwsh","powershell"),g,y):{program:I?
"sh":U("bash","sh"),args:["-e",g],script:y}}if(A[0]==="--"||B.length>0)return{program:v,args:[...B,g],script:y};if(ut.includes(v))return nt(v,g,y);if(!Object.hasOwn(Q,v))throw new s.ny(`tiergate obser\
ve does not know the shell "${v}".`,Z);return{program:v,args:[...Q[v]??[],g],script:y}}const st=1024**3,q=process.platform==="win32"?["SIGINT","SIGBREAK"]:["SIGINT","SIGTERM","SIGHUP","SIGQUIT"];function Et(){
const A=Object.entries(process.env).filter(([R])=>R!==e.r7&&R!==e.dI).map(([R,I])=>[R.startsWith(e.O$)?R.slice(e.O$.length):R,I]);return Object.fromEntries(A)}function O(A){try{return A()}catch{return null}}
function D(A){const R=I=>process.platform!=="win32"&&A.kill(I);for(const I of q)process.on(I,R);return new Promise((I,g)=>{A.once("error",g).once("exit",(y,v)=>I({exitCode:y,signal:v}))}).finally(()=>q.
forEach(I=>process.off(I,R)))}function M(A,R){const I=process.env[e.r7];if(!I)return null;const g=(0,e.H8)((0,h.join)(I,e.L1),`${Date.now()}-`);return(0,e.IP)(g,"start.json",A),{assets:R,jobFolder:I,stepFolder:g}}
async function N(A,{jobFolder:R,stepFolder:I},g){const y=(0,h.join)(R,e.os);return(0,E.existsSync)(y)?g(A,y,(0,h.join)(I,e.os)).catch(()=>u.Vt):u.Vt}async function F(A,R,I,g){const y=await N(R,I,g),v=O(
()=>w(R,I,y))??{},B=new r.$((0,h.join)(I.stepFolder,e.UP),st),U=O(()=>(0,c.k)(!1)),[j="pipe",V="pipe"]=U?.writers??[],b=performance.now(),z=A(v,["inherit",j,O(lt)?j:V]);U?.closeWriters();const tt=new at(
U?.readers??[z.stdout,z.stderr],B),rt=await D(z),pt=performance.now()-b;return await tt.finish(),O(()=>H(R.env,v,I)),O(()=>(0,e.IP)(I.stepFolder,"end.json",{...rt,durationMs:pt,logFault:B.fault})),rt}
async function X(A,R,I){const g={env:Et(),directory:process.cwd()},{program:y,args:v,script:B,copy:U}=k(A,g,e.dI in process.env);try{const j=(0,d.Kp)(y,g);if(!j)throw new s.ny((0,d.yX)(y,g),"Install i\
t, or name another shell.");const V=(tt,rt)=>(0,n.spawn)(j,v,{env:(0,o.sO)(g.env,tt),stdio:rt}),b={script:B,...g},z=O(()=>M(b,R));return await(z?F(V,b,z,I):D(V({},"inherit")))}finally{U&&(0,i.hW)(U)}}
async function Y(A,R,I){try{const{exitCode:g,signal:y}=await X(A,R,I);process.exitCode=g??128+f.constants.signals[y],y&&process.once("exit",()=>process.kill(process.pid,y))}catch(g){const y=g instanceof
s.Problem?g.blocker:null;process.stderr.write(`${y?`${y.cause} ${y.remedy}`:(0,s.messageOf)(g)}
`),process.exitCode=2}}}),80651:((L,p,t)=>{t.d(p,{$3:()=>r,Vh:()=>i,wr:()=>o});var n=t(73024),E=t.n(n),f=t(76760),h=t.n(f),s=t(57583),u=t(38362);function o({files:c}){return c.filter(({runner:d})=>u.Oh.
some(({runners:e})=>e.includes(d))).length}function i(c){(0,n.mkdirSync)(c,{recursive:!0});const d=(0,n.readdirSync)(c).map(P=>({runner:P.split(".",1)[0]??"",path:(0,f.join)(c,P),stat:(0,n.statSync)((0,f.
join)(c,P))})).filter(({stat:P})=>P.isFile()).sort((P,S)=>P.stat.mtimeMs-S.stat.mtimeMs),e=d.filter(({path:P})=>P.endsWith(s.v6)),l=d.filter(({path:P})=>!P.endsWith(s.v6)),a=l.filter(({stat:P})=>P.size===
0).map(({runner:P})=>P),_=l.filter(({stat:P})=>P.size>0),m=_.filter(({path:P})=>P.endsWith(s.nQ));return{files:_.filter(P=>!m.includes(P)),silent:a,spares:m,exitRecords:e}}function r(c,d){const e={[s.
gh]:void 0};(0,n.mkdirSync)(d.results,{recursive:!0});for(const[l,a]of c.entries()){const _=(0,f.join)(d.scratch,String(l));(0,n.mkdirSync)(_),Object.assign(e,a.attach({...d,scratch:_,env:{...d.env,...e}}))}
return e}}),69364:((L,p,t)=>{t.d(p,{bv:()=>E,d3:()=>u,or:()=>n,sO:()=>f,zU:()=>s});function n(o,i,r=process.platform){return r!=="win32"?i:Object.keys(o).find(c=>c.toUpperCase()===i.toUpperCase())??i}
function E(o,i,r=process.platform){return o[n(o,i,r)]}function f(o,i,r=process.platform){const c={...o};for(const[d,e]of Object.entries(i)){const l=n(c,d,r);e===void 0?delete c[l]:c[l]=e}return c}function h(o){
return o==="win32"?";":":"}function s(o,i=process.platform){const r=(E(o,"PATH",i)??"").split(h(i)).filter(Boolean);return i==="win32"?r.map(c=>c.replaceAll('"',"")):r}function u(o,i,r=process.platform){
if(i.length===0)return o;const c=[...i,E(o,"PATH",r)].filter(Boolean).join(h(r));return f(o,{PATH:c},r)}}),31650:((L,p,t)=>{t.d(p,{EW:()=>s,gZ:()=>h,on:()=>o,wX:()=>u});var n=t(73024),E=t.n(n),f=t(36290);
const h=8*1024*1024;function s(i){try{const r=(0,n.statSync)(i,{throwIfNoEntry:!1});return r?.isFile()&&r.size<=h?(0,f.g7)((0,n.readFileSync)(i)):null}catch{return null}}function u(i){try{return(0,n.readdirSync)(
i)}catch{return[]}}function o(i,r,c){const d=(0,n.statSync)(i,{throwIfNoEntry:!1});if(!d?.isFile())return"";const[e,l]=[Buffer.alloc(r),(0,n.openSync)(i,"r")];try{const a=c==="start"?0:Math.max(0,d.size-
r);return e.toString("utf8",0,(0,n.readSync)(l,e,{position:a}))}finally{(0,n.closeSync)(l)}}}),99768:((L,p,t)=>{t.d(p,{b$:()=>r,hW:()=>o,mo:()=>s,nM:()=>u,uP:()=>c});var n=t(73024),E=t.n(n),f=t(76760),
h=t.n(f);function s(d,e){(0,n.mkdirSync)(e,{recursive:!0});for(const l of(0,n.readdirSync)(d,{withFileTypes:!0}))(l.isDirectory()?s:n.copyFileSync)((0,f.join)(d,l.name),(0,f.join)(e,l.name))}function u(d){
try{(0,n.unlinkSync)(d)}catch(e){if(e.code!=="ENOENT")throw e}}function o(d){try{if(!(0,n.lstatSync)(d).isDirectory())return(0,n.unlinkSync)(d);for(const e of(0,n.readdirSync)(d))o((0,f.join)(d,e));(0,n.
rmdirSync)(d)}catch{}}const i=1024*1024;function r(d){return["ENOSPC","EDQUOT"].includes(d?.code??"")}function c(d){try{const{blocks:e,bavail:l,bsize:a}=(0,n.statfsSync)(d);return e>0&&l*a<i}catch{return!1}}}),
16123:((L,p,t)=>{t.d(p,{$6:()=>s,Zd:()=>o,af:()=>f,b6:()=>c,bI:()=>n,c3:()=>i,fK:()=>E,gT:()=>h,i1:()=>u,rl:()=>d,tI:()=>r});function n(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function E(e,...l){
return l.reduce((a,_)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,_)?a[_]:void 0,e)}function f(e,...l){const a=E(e,...l);return n(a)?a:{}}function h(e,...l){const a=E(e,...l);return Array.isArray(a)?
a:a==null?[]:[a]}function s(e,...l){const a=E(e,...l);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):typeof a=="string"?a:null}function u(e,...l){return h(e,...l).flatMap(
a=>s(a)??[])}function o(e,...l){return Object.fromEntries(Object.entries(f(e,...l)).flatMap(([a,_])=>{const m=s(_);return m===null?[]:[[a,m]]}))}function i(e){return Array.isArray(e)?e:[]}function r(e){
return i(e).filter(n)}function c(e){return typeof e=="string"?e:void 0}function d(e){return typeof e=="number"?e:void 0}}),75228:((L,p,t)=>{t.d(p,{t:()=>E});const n=64*1024;class E{sink;held=[];midLine=null;constructor(h){
this.sink=h}write(h,s){const u=this.held[h]??"",i=u.length+s.length>n&&!s.includes(`
`)?s.length:s.lastIndexOf(`
`)+1;this.held[h]=i>0?s.slice(i):u+s,i>0&&this.pass(h,u+s.slice(0,i))}flush(){this.held.splice(0).forEach((h,s)=>this.pass(s,h))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(h,s){if(!s)return;const u=this.midLine!==null&&this.midLine!==h;this.midLine=s.endsWith(`
`)?null:h,this.sink(u?`
${s}`:s)}}}),14176:((L,p,t)=>{t.d(p,{$:()=>a});var n=t(73024),E=t.n(n),f=t(48161),h=t.n(f),s=t(76760),u=t.n(s),o=t(4461),i=t(28734),r=t(99768);const c=1024**3,d=2*c,e=40,l=8*1024;class a{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(m,P=d){this.path=m,this.mostBytes=P,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,n.existsSync)(this.path)?f.devNull:this.path}restore(){const m=this.
descriptor;m===null||(0,n.existsSync)(this.path)||this.attempt(()=>{const P=this.open(),S=Buffer.alloc(64*1024);for(let $=0,x=1;x>0;$+=x)x=(0,n.readSync)(m,S,{position:$}),(0,n.writeFileSync)(P,S.subarray(
0,x));(0,n.closeSync)(m)})}write(m){this.recent=(m.length<l?this.recent+m:m).slice(-l),this.size+=Buffer.byteLength(m),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/c} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,n.writeFileSync)(this.descriptor,m))}tail(){return(0,o.wh)(this.recent).trimEnd().split(`
`).slice(-e).join(`
`)}close(){this.descriptor!==null&&(0,n.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,n.mkdirSync)((0,s.dirname)(this.path),{recursive:!0}),this.descriptor=(0,n.openSync)(this.path,
"w+")}attempt(m){try{this.fault||m()}catch(P){this.fault=(0,r.b$)(P)?(0,i.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,i.messageOf)(P)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((L,p,t)=>{t.d(p,{k:()=>e});var n=t(31421),E=t.n(n),f=t(73024),h=t.n(f),s=t(77030),u=t.n(s),o=t(48161),i=t.n(o),r=t(76760),c=t.n(r),d=t(99768);
function e(l){if(process.platform!=="linux")return null;const a=(0,f.mkdtempSync)((0,r.join)((0,o.tmpdir)(),"tiergate-pipes-"));try{const _=["stdout","stderr"].map(S=>(0,r.join)(a,S));if((0,n.spawnSync)(
"mkfifo",_,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const m=_.map(S=>new s.Socket({fd:(0,f.openSync)(S,f.constants.O_RDONLY|f.constants.O_NONBLOCK),writable:!1})),P=_.map(S=>(0,f.
openSync)(S,l?f.constants.O_RDWR:f.constants.O_WRONLY));return{readers:m,writers:P,closeWriters:()=>P.forEach(S=>(0,f.closeSync)(S))}}finally{(0,d.hW)(a)}}}),60978:((L,p,t)=>{t.d(p,{W:()=>x,c:()=>l});
var n=t(4573),E=t.n(n),f=t(46193),h=t.n(f),s=t(58500),u=t.n(s),o=t(95453),i=t(1018),r=t(75228);const c=/[\x80-\xff]+/g,d=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function e(K){
const T=Buffer.from(K,"latin1");return(0,n.isUtf8)(T)?T.toString():(0,o.tA)(T,{defaultEncoding:"windows-1252"})}function l(K=process.platform){if(K!=="win32")return new f.StringDecoder("utf8");let T="";
const C=W=>{const w=T.slice(0,W);return T=T.slice(W),w.replace(c,e)};return{write(W){return T+=W.toString("latin1"),C(T.length-(d.exec(T.slice(-3))?.[0].length??0))},end:()=>C(T.length)}}const a=250,_=64,
m=200,P=16*1024,S=500,$=4*1024*1024;class x{log;live;logLines=new r.t(T=>this.log.write(T));liveLines=new r.t(T=>this.show(T));sources;closed;passing=null;partialLineTimer=null;progressTimer=null;waiting=!1;allowance=null;constructor(T,C,W){
this.log=C,this.live=W,this.sources=T.map(w=>this.listenTo(w)),this.closed=Promise.all(T.map(w=>new Promise(H=>w.once("close",H))))}async settle(){this.allowance=$,this.resume();let T;const C=await Promise.
race([this.closed.then(()=>!0),new Promise(W=>T=setTimeout(W,S,!1))]);return clearTimeout(T),await this.passSoon(),C&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:T}of this.sources)T.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(T){const{redactor:C,mask:W}=this.live,w=(0,i.$)(G=>{C.add(G),W(G)}),H={reader:T,requests:w,redaction:C.stream(),unredacted:""},J=l();return T.on("end",()=>H.unredacted+=w.write(
J.end())),T.on("data",G=>{H.unredacted+=w.write(J.write(G)),H.unredacted.length>=P&&T.pause(),G.length<_&&!G.includes(`
`)?this.passLater():this.passSoon()}),T.on("error",()=>T.destroy()),H}passSoon(){return this.passing??=(0,s.setImmediate)().then(()=>(0,s.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach(
(T,C)=>this.pass(C,this.redacted(T))),this.waiting||this.resume()})}passLater(){this.progressTimer??=setTimeout(()=>{this.progressTimer=null,this.passSoon()},m).unref()}redacted(T){const C=T.unredacted;
return T.unredacted="",C&&T.redaction.write(C)}passRest(){for(const T of this.sources)T.unredacted+=T.requests.end();this.sources.forEach((T,C)=>this.pass(C,this.redacted(T)+T.redaction.end()))}pass(T,C){
C&&(this.logLines.write(T,C),this.liveLines&&(this.liveLines.write(T,C),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},a)))}show(T){if(this.allowance!==null&&
this.allowance<=0)return;const C=this.live.output(T);if(this.allowance!==null)this.allowance-=T.length;else if(C){this.waiting=!0;for(const{reader:w}of this.sources)w.pause();const W=()=>this.resume();
C.then(W,W)}}resume(){this.waiting=!1;for(const{reader:T}of this.sources)T.resume()}}}),1018:((L,p,t)=>{t.d(p,{$:()=>r});const n=["::add-mask::","##[add-mask]"],E=12,f=/::add-mask::|##\[add-mask\]/i,h=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
s=256*1024,u=64;function o(c){const d=c.lastIndexOf(`
`)+1,e=c.slice(d).search(f);if(e>=0&&c.length-d-e<s)return d+e;for(let l=Math.max(d,c.length-E);l<c.length;l++){const a=c.slice(l).toLowerCase();if(n.some(_=>_.startsWith(a)))return l}return c.length}
function i(c,d,e){return c.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(d)&&!/[\r\n][ \t]*$/.test(e)}function r(c){let d="",e=`
`;const l=_=>_.replace(h,(m,...[P,S,$,x])=>{const K=(e+_.slice(Math.max(0,x-u),x)).slice(-u);if(i(P,S,K))return m;const T=S.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return T&&c(T),K.endsWith(
`
`)?"":$}),a=_=>{const m=d.slice(0,_);d=d.slice(_);const P=l(m);return e=(e+m.slice(-u)).slice(-u),P};return{write:_=>a(o(d+=_)),end:()=>a(d.length)}}}),36290:((L,p,t)=>{t.d(p,{P$:()=>i,cj:()=>c,g7:()=>r});
var n=t(73024),E=t.n(n),f=t(57075),h=t.n(f),s=t(46262),u=t(95453);const o={defaultEncoding:"utf-8",maxBytes:64};function i(d){return(0,s._1)(d,o)}function r(d){const e=(0,u.tA)(d,o);return e.replaceAll(
e.includes(`
`)?`\r
`:"\r",`
`)}function c(d){return(0,f.pipeline)((0,n.createReadStream)(d),new u.HI(o),()=>{})}}),36765:((L,p,t)=>{t.d(p,{A:()=>u});const n=Symbol("singleComment"),E=Symbol("multiComment"),f=()=>"",h=(o,i,r)=>o.
slice(i,r).replace(/[^ \t\r\n]/g," "),s=(o,i)=>{let r=i-1,c=0;for(;o[r]==="\\";)r-=1,c+=1;return!!(c%2)};function u(o,{whitespace:i=!0,trailingCommas:r=!1}={}){if(typeof o!="string")throw new TypeError(
`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof o}\``);const c=i?h:f;let d=!1,e=!1,l=0,a="",_="",m=-1;for(let S=0;S<o.length;S++){const $=o[S],x=o[S+1];if(!e&&$==='"'&&(s(o,S)||(d=
!d)),!d)if(!e&&$+x==="//")a+=o.slice(l,S),l=S,e=n,S++;else if(e===n&&$+x===`\r
`){S++,e=!1,a+=c(o,l,S),l=S;continue}else if(e===n&&$===`
`)e=!1,a+=c(o,l,S),l=S;else if(!e&&$+x==="/*"){a+=o.slice(l,S),l=S,e=E,S++;continue}else if(e===E&&$+x==="*/"){S++,e=!1,a+=c(o,l,S+1),l=S+1;continue}else r&&!e&&(m!==-1?$==="}"||$==="]"?(a+=o.slice(l,
S),_+=c(a,0,1)+a.slice(1),a="",l=S,m=-1):$!==" "&&$!=="	"&&$!=="\r"&&$!==`
`&&(a+=o.slice(l,S),l=S,m=-1):$===","&&(_+=a+o.slice(l,S),a="",l=S,m=S))}const P=e===n?c(o,l):o.slice(l);return _+a+P}})};
