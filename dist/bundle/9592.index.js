"use strict";exports.id=9592,exports.ids=[9592,8734,7978,5597],exports.modules={38362:((C,S,t)=>{t.d(S,{Oh:()=>k,xG:()=>st,JC:()=>q,TW:()=>Et});var n=t(67978),_=t(11239),f=t(89305),h=t(49203),s=t(76760),u=t(80546),
o=t.n(u),i=t(76893);const r=6e4,c=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function d(m){return`-eval "catch(begin code:load_abs([${[...m].map(L=>L.codePointAt(0)).join(
",")}]), 'Elixir.TiergateListener':install() end)"`}const e={runners:["exunit"],onlyWhenKnown:!0,attach(m){const D=(m.env.ERL_AFLAGS??"").replace(c,"").trim(),L=(0,i.$D)("elixir",m);(0,i.XL)(L,m);const{
status:$}=o().sync("elixirc",["-o",L,(0,s.join)(L,"formatter.ex")],{cwd:m.directory,env:{...m.env,ERL_AFLAGS:D},stdio:"ignore",timeout:r});return $!==0?{}:{ERL_AFLAGS:`${d((0,s.join)(L,"Elixir.Tiergat\
eListener"))} ${D}`.trim()}}};var l=t(85974),a=t(80144),E=t(73725),p=t(57583);function T({id:m,program:D,flags:L,ownFlag:$,ownSetting:F}){return{runners:[m],attach(X){const Y=`${(0,a.XW)((0,s.join)(X.
results,m))}.$$`,A=`if [ "$1" = test ] && [ -z "$${p.gh}" ]; then
  export ${p.gh}=1
  : >${Y}.log
  tiergate_report=${Y}${p.nQ}
  case " $* " in ${$}) ;; *) ${F} || { shift; set -- test ${L} "$@"; } ;; esac
  ${(0,E._A)(Y)}
fi`;return(0,E.gf)({name:D,programs:[D],body:A},X)}}}const P=[T({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),T({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var M=t(73024),x=t(99768),K=t(23175);const g="node",N=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
W={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},w={...W,TURBO_CACHE:"local:r,remote:r"};function H(m){return`tiergate_option=${(0,a.XW)(m)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const J={runners:K.I.flatMap(({id:m,main:D,hooked:L})=>D||L?m:[]),scopes:{jest:[...p.hj,"affected"],vitest:[...p.hj,"affected"],playwright:p.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(m){const{assets:D,results:L,scope:$,env:F}=m,X=(0,i.di)(g,m),Y=(0,s.join)(X,"node_modules","tiergate");(0,x.mo)((0,s.join)(D,g),Y);const A=(0,s.join)(Y,"tiergate-preload.cjs"),R=`--requ\
ire "${A.replace(/["\\]/g,"\\$&")}"`,I=(0,E.gf)({name:g,programs:["node"],body:H(R)},m),O=JSON.stringify({results:L,folder:X,option:R,hasShim:"PATH"in I,hasFiles:$.kind==="files"||(0,i.Wm)($)!==void 0,
selection:(0,i.Wm)($)?.folder??null,runners:K.I.flatMap(({id:v,main:B,hooked:U})=>B?{id:v,main:B.source,hooked:U}:[])});return(0,M.writeFileSync)(A,`try {
  require('./preload.cjs').listen(${O});
} catch {}
`),{NODE_OPTIONS:`${(F.NODE_OPTIONS??"").replace(N,"").trim()} ${R}`.trim(),NX_DAEMON:F.NX_DAEMON??"false",...I,...Object.values((0,i.rx)($)).some(Boolean)&&W,...(0,i.Wm)($)?.maySkip&&w}}},G={runners:[
"phpunit","pest"],attach(m){const D=(0,i.$D)("php",m),L=(0,s.join)(D,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,M.writeFileSync)((0,s.join)(D,"tiergate.ini"),`auto_prepend_file="${L}"
`);const $=m.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...($===""?[]:($??"").split(s.delimiter)).filter(Y=>(0,s.basename)(Y)!==(0,s.basename)(D)),D].join(s.delimiter)}}},et=["pytest","unittest","d\
jango"],ot="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),it={runners:et,scopes:{pytest:[...p.hj,"affected"]},attach:m=>(0,i.vL)("PYTHONPATH",(0,i.$D)("pyt\
hon",m),m)},lt={runners:et,onlyWhenKnown:!0,attach(m){const D=(0,a.XW)(m.env.PYTHONPATH?.split(s.delimiter)[0]??""),L=`case :$PYTHONPATH: in *:${D}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${D}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,E.gf)({name:"shim-python",programs:ot,body:L},m)}},ct=/-r\S*tiergate_minitest(?:\.rb)?/g,at=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function Q(m,D,L){
return`${(m??"").replace(D,"").trim()} ${L}`.trim()}const ut={runners:["rspec","minitest"],attach(m){const{RUBYOPT:D,SPEC_OPTS:L}=m.env,$=(0,i.$D)("ruby",m);(0,i.XL)($,m);const F=/\s/.test($),X=F?"tie\
rgate_minitest":(0,s.join)($,"tiergate_minitest.rb");return{...F&&(0,i.vL)("RUBYLIB",$,m),DISABLE_SPRING:m.env.DISABLE_SPRING??"1",RUBYOPT:Q(D,ct,`-r${X}`),SPEC_OPTS:Q(L,at,`--require ${(0,a.XW)((0,s.
join)($,"tiergate_rspec.rb"))}`)}}};var ft=t(17141);const dt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function Z(m){const[,D="",L=null]=dt.exec(m)??[],$=(0,s.join)(D,"Cargo.toml");return L&&(0,M.existsSync)(
$)&&!(0,M.readFileSync)($,"utf8").includes("[[test]]")?L:null}function ht(m=[]){const D=m.flatMap($=>Z($)??[]);return m.length===0||D.length<m.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,a.jt)(D.flatMap($=>["--test",$]))} "$@" ;;
  esac`}const nt={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(m){const D=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${p.gh}" ]; then
  export ${p.gh}=$tiergate_runner
  ${ht((0,ft.LF)(m.scope,"files")?.files)}
  touch ${(0,a.XW)(m.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,E._A)(`${(0,a.XW)(m.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,E.gf)({name:"shim-cargo",programs:["cargo"],body:D},m)}},k=[J,...P,it,lt,l.j,nt,ut,G,_.M,e,h.lf,...f.j];function st(m){if(!(0,n.Ev)(m)||!m.options.listen)return[];const{tools:D,understood:L}=m.
profile;return k.filter($=>$.runners.some(F=>D.includes(F))||!(L||$.onlyWhenKnown))}function q(m,D=k){return D.flatMap(({scopes:L={}})=>Object.keys(L).filter($=>L[$]?.includes(m)))}function Et(m,D,L){
return q(L,st(m)).includes(D)}}),69725:((C,S,t)=>{t.d(S,{Aq:()=>i,Ed:()=>u,Gw:()=>h,LF:()=>f,OK:()=>d,VM:()=>o,mm:()=>c,nG:()=>s,th:()=>r});var n=t(91933),_=t(21622);class f extends Error{file;constructor(l,a){
super(`${l} could not be parsed: ${a}`),this.file=l}}function h(e){const l=e==="."?[]:e.split("/");return[...l.map((a,E)=>l.slice(0,l.length-E).join("/")),"."]}function s(e,l,a){return e.namesIn(l).filter(
E=>a.test(E)).map(E=>(0,n.uJ)(l,E))}function u(e,l,a){const E=e.namesIn(l).find(p=>a.test(p));return E===void 0?null:(0,n.uJ)(l,E)}function o(e,l,a){const E=e.read(l)??"",p=typeof a.text=="string"?E.indexOf(
a.text):E.search(a.text);return{file:l,line:p<0?null:(0,_.m)(E,p),what:a.what}}function i(e,l){return e.ciJobs().some(({steps:a})=>a.some(({run:E})=>E!==null&&l.test(E)))}function r(e){const l=new WeakMap;
return(a,E)=>{const p=l.get(E)??new Map,T=p.get(a)??e(a,E);return l.set(E,p.set(a,T)),T}}function c(e,l,a){const E=e.filesUnder(l),p=new Set(E.filter(T=>a.test((0,n.bV)(T))).map(n.jt));return p.delete(
l),E.filter(T=>p.size===0||!h(T).some(P=>p.has(P)))}function d(e,l,a){for(const E of h(l)){const p=u(e,E,a);if(p)return p}return null}}),6644:((C,S,t)=>{t.d(S,{$z:()=>f,XN:()=>s,c1:()=>h,dM:()=>_,pD:()=>n});
function n(u,o=i=>i){const i=new Map;for(const r of u){const c=o(r);i.has(c)||i.set(c,r)}return[...i.values()]}function _(u){return[...new Set(u)].filter(o=>o!==null)}function f(u,o){const i=new Map;for(const r of u){
const c=o(r),d=i.get(c);d?d.push(r):i.set(c,[r])}return i}function h(u,o){return[...f(u,o).values()]}function s(u,o){return u.reduce((i,r)=>i+(o(r)??0),0)}}),80144:((C,S,t)=>{t.d(S,{XW:()=>n,jt:()=>_,
pP:()=>f});function n(h){return/^[\w@%+=:,./-]+$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`}function _(h){return typeof h=="string"?h:h.map(n).join(" ")}function f([h,s]){return`${h}=${n(s)}`}}),38005:((C,S,t)=>{
t.d(S,{K:()=>n,O:()=>_});function n(f){return f.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function _(f){return n(f).replaceAll("/","\\/")}}),24307:((C,S,t)=>{t.d(S,{RZ:()=>_,ZU:()=>f,y3:()=>n});function n(h){
const s=new Map;return u=>{let o=s.get(u);return o===void 0&&!s.has(u)&&s.set(u,o=h(u)),o}}function _(h){const s=n(h);return()=>s(void 0)}function f(h,s=2e4){const u=new Map;return o=>{const i=u.get(o);
if(i!==void 0)return i;u.size>=s&&u.clear();const r=h(o);return u.set(Buffer.from(o).toString(),r),r}}}),91933:((C,S,t)=>{t.d(S,{EK:()=>i,UO:()=>u,bV:()=>s,iZ:()=>o,jt:()=>h,uJ:()=>f});var n=t(76760),
_=t.n(n);function f(...r){return n.posix.join(...r).replace(/(.)\/$/,"$1")}function h(r){const c=r.lastIndexOf("/");return c<0?".":r.slice(0,c)}function s(r){return r.slice(r.lastIndexOf("/")+1)}function u(r,c){
return r==="."||c.startsWith(r)&&(c[r.length]??"/")==="/"}function o(r,c){return n.posix.relative(`/${r}`,`/${c}`)||"."}function i(r,c){return u(r,c)||u(c,r)}}),4461:((C,S,t)=>{t.d(S,{CQ:()=>i,S5:()=>u,
TM:()=>h,fL:()=>o,hS:()=>s,wh:()=>f});const n=/[\x00-\x08\x0b-\x1f\x7f]/,_=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function f(r){
return n.test(r)?r.replace(_,"").replace(/\r\n?/g,`
`):r}function h(r){return r.trimStart().split(`
`,1)[0]??""}function s(r,c,d=`${c}s`){return`${String(r).replace(/\B(?=(\d{3})+$)/g,",")} ${r===1?c:d}`}function u(r){if(r<999.5)return`${Math.round(r)} ms`;if(r<59950)return`${Number((r/1e3).toFixed(
1))} s`;const c=Math.round(r/1e3);return`${Math.floor(c/60)} min${c%60?` ${c%60} s`:""}`}function o(r){return`${Math.floor(r*100+1e-9)/100}%`}function i({commit:r,uncommitted:c}){return r===null?"in a\
n earlier run":`on ${r.slice(0,7)}${c?" with uncommitted changes":""}`}}),67978:((C,S,t)=>{t.d(S,{Ev:()=>h,SO:()=>s,U_:()=>f});var n=t(80144),_=t(43228);function f(u,o,i){const[r,c]=typeof i=="string"?
[i,i]:[i("it"),i("them")],d=`${u.id} (\`${(0,n.jt)(u.command)}\`) did not run: ${r}`;return{step:u,by:o,why:r,reason:d,sharedReason:c}}function h({tier:u}){return(0,_.lG)(u)||u==="coverage"}function s(u,o){
const i=u.filter(({tier:e})=>e==="coverage"==(o.tier==="coverage")),r=({directory:e,command:l})=>e===o.directory&&(0,n.jt)(l)===(0,n.jt)(o.command),{work:c}=o.profile,d=new Set(i.flatMap(({profile:e})=>e.
work));return i.some(r)||c.length>0&&c.every(e=>d.has(e))}}),28734:((C,S,t)=>{t.d(S,{Problem:()=>f,RS:()=>_,Uu:()=>n,messageOf:()=>s,ny:()=>h});const n=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATIO\
N_ERROR","RUNTIME_ERROR","BLOCKED"];function _(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class f extends Error{blocker;constructor(o){
super(`${o.cause} ${o.remedy}`),this.blocker=o}}class h extends f{constructor(o,i,r={}){super({cause:o,remedy:i,category:"VALIDATION_ERROR",...r})}}function s(u){return typeof u=="object"&&u!==null&&"\
message"in u?String(u.message):String(u)}}),17141:((C,S,t)=>{t.d(S,{LF:()=>_,Vt:()=>n,yh:()=>h,ze:()=>f});const n={kind:"all"};function _(s,u){return s?.kind===u?s:s&&_(s.within,u)}function f(s){return _(
s,"shard")!==void 0}function h(s){return _(s,"arguments")?"arguments":_(s,"tests")?"failed":_(s,"members")&&"projects"}}),21622:((C,S,t)=>{t.d(S,{m:()=>n,q:()=>_});function n(f,h){let s=1;for(let u=f.
indexOf(`
`);u>=0&&u<h;u=f.indexOf(`
`,u+1))s++;return s}function _(f){return f.includes(`
`)?f.split(`
`).map(_).join(`
`):" ".repeat(f.length)}}),43228:((C,S,t)=>{t.d(S,{BZ:()=>_,iB:()=>n,lG:()=>f});const n=["typecheck","unit","integration","e2e","coverage","lint","mutation"],_=["unit","integration","e2e"];function f(h){
return _.includes(h)}}),71716:((C,S,t)=>{t.d(S,{H8:()=>a,IP:()=>E,JN:()=>i,L1:()=>r,N9:()=>d,O$:()=>o,UP:()=>l,UY:()=>c,VC:()=>p,dI:()=>u,os:()=>e,r7:()=>s});var n=t(73024),_=t.n(n),f=t(76760),h=t.n(f);
const s="TIERGATE_OBSERVED_JOB",u="TIERGATE_IN_CONTAINER",o="TIERGATE_HIDDEN_",i="TIERGATE_STARTED",r="steps",c="results",d="started",e="selection",l="output.log";function a(T,P){(0,n.mkdirSync)(T,{recursive:!0,
mode:457});const M=(0,n.realpathSync)((0,n.mkdtempSync)((0,f.join)(T,P)));return(0,n.chmodSync)(M,457),M}function E(T,P,M){(0,n.writeFileSync)((0,f.join)(T,P),JSON.stringify(M),{mode:384})}function p(T,P){
try{return JSON.parse((0,n.readFileSync)((0,f.join)(T,P),"utf8"))}catch{return null}}}),46495:((C,S,t)=>{t.d(S,{runWrapper:()=>Y});var n=t(31421),_=t(73024),f=t(48161),h=t(76760),s=t(28734),u=t(17141),
o=t(69364),i=t(99768),r=t(14176),c=t(54670),d=t(76115),e=t(71716),l=t(73725),a=t(57583),E=t(38362),p=t(80651),T=t(31650);const P={pytest:/\bPYTHONPATH=[^]*\b(pytest|unittest|test)\b/,exunit:/\bmix +(test|coveralls)/},
M=/\b(?:which|whereis|command +-v|type +-[pP])(?: +-\w+)* +["']?(\w[\w.-]*)/g,x=/\b(docker|podman)\b/,K=["NODE_OPTIONS","RUBYOPT","SPEC_OPTS"],g=["GITHUB_ENV","GITHUB_OUTPUT","GITHUB_PATH","GITHUB_STE\
P_SUMMARY"];function N({jobFolder:A,stepFolder:R}){return{attach(I){const O=(0,h.join)(R,e.N9);(0,_.mkdirSync)(O);const y=new Set((0,o.zU)(I.env).flatMap(T.wX)),v=((0,e.VC)(A,"programs.json")??[]).filter(
U=>y.has(U)),B=`[ -n "$${a.gh}" ] || [ ! -w "$${e.JN}" ] ||
  { printf '%s\\0' "$PWD" "\${0##*/}" "$@" >"$${e.JN}/$$.\${0##*/}"; } 2>/dev/null`;return{[e.JN]:O,...(0,l.gf)({name:"started",programs:v,body:B},I)}}}}function W(A,R){return(0,o.zU)(A).filter(I=>I.startsWith(
R))}function w({script:A,directory:R,env:I},O,y){const{assets:v,stepFolder:B}=O,U=E.Oh.filter(({onlyWhenKnown:b,runners:z})=>!b||z.some(tt=>P[tt]?.test(A))),j=(0,p.$3)([...U,N(O)],{assets:v,scratch:B,
results:(0,h.join)(B,e.UY),directory:R,env:I,scope:y});for(const[,b=""]of A.matchAll(M))for(const z of W(j,B))(0,i.nM)((0,h.join)(z,b));for(const b of[e.UY,e.N9])(0,_.chmodSync)((0,h.join)(B,b),511);const V=x.
test(A)?K:[];return Object.fromEntries(Object.entries(j).filter(([b])=>!V.includes(b)))}function H(A,R,{stepFolder:I}){const O=[...W(R,I).map(y=>[y+h.delimiter,""]),...Object.entries(R).flatMap(([y,v])=>v?.
includes(I)?[[v,A[y]??""]]:[])];for(const y of g.flatMap(v=>A[v]??[])){const v=(0,_.readFileSync)(y,"utf8");v.includes(I)&&(0,_.writeFileSync)(y,O.reduce((B,[U,j])=>B.replaceAll(U,()=>j),v))}}var J=t(
58500),G=t(75228),et=t(60978);const ot=100,it=4*1024*1024;function lt(){const[A,R]=[(0,_.fstatSync)(1),(0,_.fstatSync)(2)];return A.ino!==0&&A.ino===R.ino&&A.dev===R.dev}function ct(A,R){(0,n.spawn)(process.
execPath,["-e","process.stdin.pipe(process.stdout)"],{stdio:[A,R.fd,"ignore"],detached:!0,windowsHide:!0}).on("error",()=>{}).unref(),A.destroy()}class at{log;merger;streams;bytesAfterExit=null;constructor(R,I){
this.log=I,this.merger=new G.t(O=>I.write(O)),this.streams=R.map((O,y)=>{const v=y===0?process.stdout:process.stderr,B=(0,et.c)();return v.on("drain",()=>O.resume()).on("error",()=>O.destroy()),O.on("\
error",()=>{}),O.on("data",U=>{this.bytesAfterExit!==null&&(this.bytesAfterExit+=U.length);const j=(this.bytesAfterExit??1/0)>it;!v.write(U)&&j&&O.pause(),I.fault||this.merger.write(y,B.write(U))}),{reader:O,
outlet:v,closed:new Promise(U=>O.once("close",U))}})}async finish(){this.bytesAfterExit=0;for(const{reader:O}of this.streams)O.resume();const R=Promise.all(this.streams.map(O=>O.closed)),I=(0,J.setTimeout)(
ot,null,{ref:!1}).then(()=>(0,J.setImmediate)());await Promise.race([R,I]);for(const{reader:O,outlet:y}of this.streams)y.removeAllListeners("drain"),O.pause(),await new Promise(v=>y.write("",v)),!O.destroyed&&
(O.read(),ct(O,y));this.merger.finishLine(),this.log.close()}}const Q={bash:["--noprofile","--norc","-e","-o","pipefail"],sh:["-e"]},ut=["pwsh","powershell"],ft="$ErrorActionPreference = 'stop'",dt="i\
f ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }",Z="Write `shell: tiergate observe {0}`, or put bash, sh, pwsh or powershell before {0}.";function ht(A){try{return(0,_.readFileSync)(
A,"utf8")}catch{throw new s.ny(`tiergate observe cannot read the script ${A}.`,Z)}}function nt(A,R,I){const O=`${R}.ps1`,y=process.platform==="win32"?`\r
`:`
`;return(0,_.writeFileSync)(O,[ft,I,dt].join(y)),{program:A,args:["-command",`. '${O.replaceAll("'","''")}'`],script:I,copy:O}}function k(A,R,I){const O=A.at(-1);if(O===void 0)throw new s.ny("tiergate\
 observe needs a script.",Z);const y=ht(O),[v,...B]=A.slice(A[0]==="--"?1:0,-1);if(v===void 0){const U=(j,V)=>(0,d.Kp)(j,R)?j:V;return process.platform==="win32"?nt(U("pwsh","powershell"),O,y):{program:I?
"sh":U("bash","sh"),args:["-e",O],script:y}}if(A[0]==="--"||B.length>0)return{program:v,args:[...B,O],script:y};if(ut.includes(v))return nt(v,O,y);if(!Object.hasOwn(Q,v))throw new s.ny(`tiergate obser\
ve does not know the shell "${v}".`,Z);return{program:v,args:[...Q[v]??[],O],script:y}}const st=1024**3,q=process.platform==="win32"?["SIGINT","SIGBREAK"]:["SIGINT","SIGTERM","SIGHUP","SIGQUIT"];function Et(){
const A=Object.entries(process.env).filter(([R])=>R!==e.r7&&R!==e.dI).map(([R,I])=>[R.startsWith(e.O$)?R.slice(e.O$.length):R,I]);return Object.fromEntries(A)}function m(A){try{return A()}catch{return null}}
function D(A){const R=I=>process.platform!=="win32"&&A.kill(I);for(const I of q)process.on(I,R);return new Promise((I,O)=>{A.once("error",O).once("exit",(y,v)=>I({exitCode:y,signal:v}))}).finally(()=>q.
forEach(I=>process.off(I,R)))}function L(A,R){const I=process.env[e.r7];if(!I)return null;const O=(0,e.H8)((0,h.join)(I,e.L1),`${Date.now()}-`);return(0,e.IP)(O,"start.json",A),{assets:R,jobFolder:I,stepFolder:O}}
async function $(A,{jobFolder:R,stepFolder:I},O){const y=(0,h.join)(R,e.os);return(0,_.existsSync)(y)?O(A,y,(0,h.join)(I,e.os)).catch(()=>u.Vt):u.Vt}async function F(A,R,I,O){const y=await $(R,I,O),v=m(
()=>w(R,I,y))??{},B=new r.$((0,h.join)(I.stepFolder,e.UP),st),U=m(()=>(0,c.k)(!1)),[j="pipe",V="pipe"]=U?.writers??[],b=performance.now(),z=A(v,["inherit",j,m(lt)?j:V]);U?.closeWriters();const tt=new at(
U?.readers??[z.stdout,z.stderr],B),rt=await D(z),_t=performance.now()-b;return await tt.finish(),m(()=>H(R.env,v,I)),m(()=>(0,e.IP)(I.stepFolder,"end.json",{...rt,durationMs:_t,logFault:B.fault})),rt}
async function X(A,R,I){const O={env:Et(),directory:process.cwd()},{program:y,args:v,script:B,copy:U}=k(A,O,e.dI in process.env);try{const j=(0,d.Kp)(y,O);if(!j)throw new s.ny((0,d.yX)(y,O),"Install i\
t, or name another shell.");const V=(tt,rt)=>(0,n.spawn)(j,v,{env:(0,o.sO)(O.env,tt),stdio:rt}),b={script:B,...O},z=m(()=>L(b,R));return await(z?F(V,b,z,I):D(V({},"inherit")))}finally{U&&(0,i.hW)(U)}}
async function Y(A,R,I){try{const{exitCode:O,signal:y}=await X(A,R,I);process.exitCode=O??128+f.constants.signals[y],y&&process.once("exit",()=>process.kill(process.pid,y))}catch(O){const y=O instanceof
s.Problem?O.blocker:null;process.stderr.write(`${y?`${y.cause} ${y.remedy}`:(0,s.messageOf)(O)}
`),process.exitCode=2}}}),80651:((C,S,t)=>{t.d(S,{$3:()=>r,Vh:()=>i,wr:()=>o});var n=t(73024),_=t.n(n),f=t(76760),h=t.n(f),s=t(57583),u=t(38362);function o({files:c}){return c.filter(({runner:d})=>u.Oh.
some(({runners:e})=>e.includes(d))).length}function i(c){(0,n.mkdirSync)(c,{recursive:!0});const d=(0,n.readdirSync)(c).map(T=>({runner:T.split(".",1)[0]??"",path:(0,f.join)(c,T),stat:(0,n.statSync)((0,f.
join)(c,T))})).filter(({stat:T})=>T.isFile()).sort((T,P)=>T.stat.mtimeMs-P.stat.mtimeMs),e=d.filter(({path:T})=>T.endsWith(s.v6)),l=d.filter(({path:T})=>!T.endsWith(s.v6)),a=l.filter(({stat:T})=>T.size===
0).map(({runner:T})=>T),E=l.filter(({stat:T})=>T.size>0),p=E.filter(({path:T})=>T.endsWith(s.nQ));return{files:E.filter(T=>!p.includes(T)),silent:a,spares:p,exitRecords:e}}function r(c,d){const e={[s.
gh]:void 0};(0,n.mkdirSync)(d.results,{recursive:!0});for(const[l,a]of c.entries()){const E=(0,f.join)(d.scratch,String(l));(0,n.mkdirSync)(E),Object.assign(e,a.attach({...d,scratch:E,env:{...d.env,...e}}))}
return e}}),69364:((C,S,t)=>{t.d(S,{bv:()=>_,d3:()=>u,or:()=>n,sO:()=>f,zU:()=>s});function n(o,i,r=process.platform){return r!=="win32"?i:Object.keys(o).find(c=>c.toUpperCase()===i.toUpperCase())??i}
function _(o,i,r=process.platform){return o[n(o,i,r)]}function f(o,i,r=process.platform){const c={...o};for(const[d,e]of Object.entries(i)){const l=n(c,d,r);e===void 0?delete c[l]:c[l]=e}return c}function h(o){
return o==="win32"?";":":"}function s(o,i=process.platform){const r=(_(o,"PATH",i)??"").split(h(i)).filter(Boolean);return i==="win32"?r.map(c=>c.replaceAll('"',"")):r}function u(o,i,r=process.platform){
if(i.length===0)return o;const c=[...i,_(o,"PATH",r)].filter(Boolean).join(h(r));return f(o,{PATH:c},r)}}),31650:((C,S,t)=>{t.d(S,{EW:()=>s,gZ:()=>h,on:()=>o,wX:()=>u});var n=t(73024),_=t.n(n),f=t(36290);
const h=8*1024*1024;function s(i){try{const r=(0,n.statSync)(i,{throwIfNoEntry:!1});return r?.isFile()&&r.size<=h?(0,f.g7)((0,n.readFileSync)(i)):null}catch{return null}}function u(i){try{return(0,n.readdirSync)(
i)}catch{return[]}}function o(i,r,c){const d=(0,n.statSync)(i,{throwIfNoEntry:!1});if(!d?.isFile())return"";const[e,l]=[Buffer.alloc(r),(0,n.openSync)(i,"r")];try{const a=c==="start"?0:Math.max(0,d.size-
r);return e.toString("utf8",0,(0,n.readSync)(l,e,{position:a}))}finally{(0,n.closeSync)(l)}}}),99768:((C,S,t)=>{t.d(S,{b$:()=>r,hW:()=>o,mo:()=>s,nM:()=>u,uP:()=>c});var n=t(73024),_=t.n(n),f=t(76760),
h=t.n(f);function s(d,e){(0,n.mkdirSync)(e,{recursive:!0});for(const l of(0,n.readdirSync)(d,{withFileTypes:!0}))(l.isDirectory()?s:n.copyFileSync)((0,f.join)(d,l.name),(0,f.join)(e,l.name))}function u(d){
try{(0,n.unlinkSync)(d)}catch(e){if(e.code!=="ENOENT")throw e}}function o(d){try{if(!(0,n.lstatSync)(d).isDirectory())return(0,n.unlinkSync)(d);for(const e of(0,n.readdirSync)(d))o((0,f.join)(d,e));(0,n.
rmdirSync)(d)}catch{}}const i=1024*1024;function r(d){return["ENOSPC","EDQUOT"].includes(d?.code??"")}function c(d){try{const{blocks:e,bavail:l,bsize:a}=(0,n.statfsSync)(d);return e>0&&l*a<i}catch{return!1}}}),
16123:((C,S,t)=>{t.d(S,{$6:()=>s,Zd:()=>o,af:()=>f,b6:()=>c,bI:()=>n,c3:()=>i,fK:()=>_,gT:()=>h,i1:()=>u,rl:()=>d,tI:()=>r});function n(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function _(e,...l){
return l.reduce((a,E)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,E)?a[E]:void 0,e)}function f(e,...l){const a=_(e,...l);return n(a)?a:{}}function h(e,...l){const a=_(e,...l);return Array.isArray(a)?
a:a==null?[]:[a]}function s(e,...l){const a=_(e,...l);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):typeof a=="string"?a:null}function u(e,...l){return h(e,...l).flatMap(
a=>s(a)??[])}function o(e,...l){return Object.fromEntries(Object.entries(f(e,...l)).flatMap(([a,E])=>{const p=s(E);return p===null?[]:[[a,p]]}))}function i(e){return Array.isArray(e)?e:[]}function r(e){
return i(e).filter(n)}function c(e){return typeof e=="string"?e:void 0}function d(e){return typeof e=="number"?e:void 0}}),75228:((C,S,t)=>{t.d(S,{t:()=>_});const n=64*1024;class _{sink;held=[];midLine=null;constructor(h){
this.sink=h}write(h,s){const u=this.held[h]??"",i=u.length+s.length>n&&!s.includes(`
`)?s.length:s.lastIndexOf(`
`)+1;this.held[h]=i>0?s.slice(i):u+s,i>0&&this.pass(h,u+s.slice(0,i))}flush(){this.held.splice(0).forEach((h,s)=>this.pass(s,h))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(h,s){if(!s)return;const u=this.midLine!==null&&this.midLine!==h;this.midLine=s.endsWith(`
`)?null:h,this.sink(u?`
${s}`:s)}}}),14176:((C,S,t)=>{t.d(S,{$:()=>a});var n=t(73024),_=t.n(n),f=t(48161),h=t.n(f),s=t(76760),u=t.n(s),o=t(4461),i=t(28734),r=t(99768);const c=1024**3,d=2*c,e=40,l=8*1024;class a{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(p,T=d){this.path=p,this.mostBytes=T,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,n.existsSync)(this.path)?f.devNull:this.path}restore(){const p=this.
descriptor;p===null||(0,n.existsSync)(this.path)||this.attempt(()=>{const T=this.open(),P=Buffer.alloc(64*1024);for(let M=0,x=1;x>0;M+=x)x=(0,n.readSync)(p,P,{position:M}),(0,n.writeFileSync)(T,P.subarray(
0,x));(0,n.closeSync)(p)})}write(p){this.recent=(p.length<l?this.recent+p:p).slice(-l),this.size+=Buffer.byteLength(p),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/c} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,n.writeFileSync)(this.descriptor,p))}tail(){return(0,o.wh)(this.recent).trimEnd().split(`
`).slice(-e).join(`
`)}close(){this.descriptor!==null&&(0,n.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,n.mkdirSync)((0,s.dirname)(this.path),{recursive:!0}),this.descriptor=(0,n.openSync)(this.path,
"w+")}attempt(p){try{this.fault||p()}catch(T){this.fault=(0,r.b$)(T)?(0,i.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,i.messageOf)(T)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((C,S,t)=>{t.d(S,{k:()=>e});var n=t(31421),_=t.n(n),f=t(73024),h=t.n(f),s=t(77030),u=t.n(s),o=t(48161),i=t.n(o),r=t(76760),c=t.n(r),d=t(99768);
function e(l){if(process.platform!=="linux")return null;const a=(0,f.mkdtempSync)((0,r.join)((0,o.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(P=>(0,r.join)(a,P));if((0,n.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const p=E.map(P=>new s.Socket({fd:(0,f.openSync)(P,f.constants.O_RDONLY|f.constants.O_NONBLOCK),writable:!1})),T=E.map(P=>(0,f.
openSync)(P,l?f.constants.O_RDWR:f.constants.O_WRONLY));return{readers:p,writers:T,closeWriters:()=>T.forEach(P=>(0,f.closeSync)(P))}}finally{(0,d.hW)(a)}}}),60978:((C,S,t)=>{t.d(S,{W:()=>x,c:()=>l});
var n=t(4573),_=t.n(n),f=t(46193),h=t.n(f),s=t(58500),u=t.n(s),o=t(95453),i=t(1018),r=t(75228);const c=/[\x80-\xff]+/g,d=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function e(K){
const g=Buffer.from(K,"latin1");return(0,n.isUtf8)(g)?g.toString():(0,o.tA)(g,{defaultEncoding:"windows-1252"})}function l(K=process.platform){if(K!=="win32")return new f.StringDecoder("utf8");let g="";
const N=W=>{const w=g.slice(0,W);return g=g.slice(W),w.replace(c,e)};return{write(W){return g+=W.toString("latin1"),N(g.length-(d.exec(g.slice(-3))?.[0].length??0))},end:()=>N(g.length)}}const a=250,E=64,
p=200,T=16*1024,P=500,M=4*1024*1024;class x{log;live;logLines=new r.t(g=>this.log.write(g));liveLines=new r.t(g=>this.show(g));sources;closed;passing=null;partialLineTimer=null;progressTimer=null;waiting=!1;allowance=null;constructor(g,N,W){
this.log=N,this.live=W,this.sources=g.map(w=>this.listenTo(w)),this.closed=Promise.all(g.map(w=>new Promise(H=>w.once("close",H))))}async settle(){this.allowance=M,this.resume();let g;const N=await Promise.
race([this.closed.then(()=>!0),new Promise(W=>g=setTimeout(W,P,!1))]);return clearTimeout(g),await this.passSoon(),N&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:g}of this.sources)g.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(g){const{redactor:N,mask:W}=this.live,w=(0,i.$)(G=>{N.add(G),W(G)}),H={reader:g,requests:w,redaction:N.stream(),unredacted:""},J=l();return g.on("end",()=>H.unredacted+=w.write(
J.end())),g.on("data",G=>{H.unredacted+=w.write(J.write(G)),H.unredacted.length>=T&&g.pause(),G.length<E&&!G.includes(`
`)?this.passLater():this.passSoon()}),g.on("error",()=>g.destroy()),H}passSoon(){return this.passing??=(0,s.setImmediate)().then(()=>(0,s.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach(
(g,N)=>this.pass(N,this.redacted(g))),this.waiting||this.resume()})}passLater(){this.progressTimer??=setTimeout(()=>{this.progressTimer=null,this.passSoon()},p).unref()}redacted(g){const N=g.unredacted;
return g.unredacted="",N&&g.redaction.write(N)}passRest(){for(const g of this.sources)g.unredacted+=g.requests.end();this.sources.forEach((g,N)=>this.pass(N,this.redacted(g)+g.redaction.end()))}pass(g,N){
N&&(this.logLines.write(g,N),this.liveLines&&(this.liveLines.write(g,N),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},a)))}show(g){if(this.allowance!==null&&
this.allowance<=0)return;const N=this.live.output(g);if(this.allowance!==null)this.allowance-=g.length;else if(N){this.waiting=!0;for(const{reader:w}of this.sources)w.pause();const W=()=>this.resume();
N.then(W,W)}}resume(){this.waiting=!1;for(const{reader:g}of this.sources)g.resume()}}}),1018:((C,S,t)=>{t.d(S,{$:()=>r});const n=["::add-mask::","##[add-mask]"],_=12,f=/::add-mask::|##\[add-mask\]/i,h=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
s=256*1024,u=64;function o(c){const d=c.lastIndexOf(`
`)+1,e=c.slice(d).search(f);if(e>=0&&c.length-d-e<s)return d+e;for(let l=Math.max(d,c.length-_);l<c.length;l++){const a=c.slice(l).toLowerCase();if(n.some(E=>E.startsWith(a)))return l}return c.length}
function i(c,d,e){return c.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(d)&&!/[\r\n][ \t]*$/.test(e)}function r(c){let d="",e=`
`;const l=E=>E.replace(h,(p,...[T,P,M,x])=>{const K=(e+E.slice(Math.max(0,x-u),x)).slice(-u);if(i(T,P,K))return p;const g=P.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return g&&c(g),K.endsWith(
`
`)?"":M}),a=E=>{const p=d.slice(0,E);d=d.slice(E);const T=l(p);return e=(e+p.slice(-u)).slice(-u),T};return{write:E=>a(o(d+=E)),end:()=>a(d.length)}}}),36290:((C,S,t)=>{t.d(S,{P$:()=>i,cj:()=>c,g7:()=>r});
var n=t(73024),_=t.n(n),f=t(57075),h=t.n(f),s=t(46262),u=t(95453);const o={defaultEncoding:"utf-8",maxBytes:64};function i(d){return(0,s._1)(d,o)}function r(d){const e=(0,u.tA)(d,o);return e.replaceAll(
e.includes(`
`)?`\r
`:"\r",`
`)}function c(d){return(0,f.pipeline)((0,n.createReadStream)(d),new u.HI(o),()=>{})}}),36765:((C,S,t)=>{t.d(S,{A:()=>u});const n=Symbol("singleComment"),_=Symbol("multiComment"),f=()=>"",h=(o,i,r)=>o.
slice(i,r).replace(/[^ \t\r\n]/g," "),s=(o,i)=>{let r=i-1,c=0;for(;o[r]==="\\";)r-=1,c+=1;return!!(c%2)};function u(o,{whitespace:i=!0,trailingCommas:r=!1}={}){if(typeof o!="string")throw new TypeError(
`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof o}\``);const c=i?h:f;let d=!1,e=!1,l=0,a="",E="",p=-1;for(let P=0;P<o.length;P++){const M=o[P],x=o[P+1];if(!e&&M==='"'&&(s(o,P)||(d=
!d)),!d)if(!e&&M+x==="//")a+=o.slice(l,P),l=P,e=n,P++;else if(e===n&&M+x===`\r
`){P++,e=!1,a+=c(o,l,P),l=P;continue}else if(e===n&&M===`
`)e=!1,a+=c(o,l,P),l=P;else if(!e&&M+x==="/*"){a+=o.slice(l,P),l=P,e=_,P++;continue}else if(e===_&&M+x==="*/"){P++,e=!1,a+=c(o,l,P+1),l=P+1;continue}else r&&!e&&(p!==-1?M==="}"||M==="]"?(a+=o.slice(l,
P),E+=c(a,0,1)+a.slice(1),a="",l=P,p=-1):M!==" "&&M!=="	"&&M!=="\r"&&M!==`
`&&(a+=o.slice(l,P),l=P,p=-1):M===","&&(E+=a+o.slice(l,P),a="",l=P,p=P))}const T=e===n?c(o,l):o.slice(l);return E+a+T}})};
