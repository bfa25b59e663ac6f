export const id=9592,ids=[9592,8734,7978,5597],modules={38362:((U,I,t)=>{t.d(I,{Oh:()=>Q,xG:()=>nt,JC:()=>Z,TW:()=>Et});var r=t(67978),p=t(11239),f=t(89305),h=t(49203),s=t(76760),u=t(80546),n=t.n(u),i=t(
76893);const o=6e4,c=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function _(O){return`-eval "catch(begin code:load_abs([${[...O].map($=>$.codePointAt(0)).join(",")}]), 'Eli\
xir.TiergateListener':install() end)"`}const e={runners:["exunit"],onlyWhenKnown:!0,attach(O){const L=(O.env.ERL_AFLAGS??"").replace(c,"").trim(),$=(0,i.$D)("elixir",O);(0,i.XL)($,O);const{status:N}=n().
sync("elixirc",["-o",$,(0,s.join)($,"formatter.ex")],{cwd:O.directory,env:{...O.env,ERL_AFLAGS:L},stdio:"ignore",timeout:o});return N!==0?{}:{ERL_AFLAGS:`${_((0,s.join)($,"Elixir.TiergateListener"))} ${L}`.
trim()}}};var l=t(85974),a=t(80144),E=t(73725),m=t(57583);function T({id:O,program:L,flags:$,ownFlag:N,ownSetting:K}){return{runners:[O],attach(b){const H=`${(0,a.XW)((0,s.join)(b.results,O))}.$$`,y=`\
if [ "$1" = test ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=1
  : >${H}.log
  tiergate_report=${H}${m.nQ}
  case " $* " in ${N}) ;; *) ${K} || { shift; set -- test ${$} "$@"; } ;; esac
  ${(0,E._A)(H)}
fi`;return(0,E.gf)({name:L,programs:[L],body:y},b)}}}const P=[T({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),T({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var S=t(73024),d=t(99768),M=t(23175);const C="node",x=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
j={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},z={...j,TURBO_CACHE:"local:r,remote:r"};function X(O){return`tiergate_option=${(0,a.XW)(O)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const q={runners:M.I.flatMap(({id:O,main:L,hooked:$})=>L||$?O:[]),scopes:{jest:[...m.hj,"affected"],vitest:[...m.hj,"affected"],playwright:m.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(O){const{assets:L,results:$,scope:N,env:K}=O,b=(0,i.di)(C,O),H=(0,s.join)(b,"node_modules","tiergate");(0,d.mo)((0,s.join)(L,C),H);const y=(0,s.join)(H,"tiergate-preload.cjs"),D=`--requ\
ire "${y.replace(/["\\]/g,"\\$&")}"`,A=(0,E.gf)({name:C,programs:["node"],body:X(D)},O),g=JSON.stringify({results:$,folder:b,option:D,hasShim:"PATH"in A,hasFiles:N.kind==="files"||(0,i.Wm)(N)!==void 0,
selection:(0,i.Wm)(N)?.folder??null,runners:M.I.flatMap(({id:v,main:W,hooked:B})=>W?{id:v,main:W.source,hooked:B}:[])});return(0,S.writeFileSync)(y,`try {
  require('./preload.cjs').listen(${g});
} catch {}
`),{NODE_OPTIONS:`${(K.NODE_OPTIONS??"").replace(x,"").trim()} ${D}`.trim(),NX_DAEMON:K.NX_DAEMON??"false",...A,...Object.values((0,i.rx)(N)).some(Boolean)&&j,...(0,i.Wm)(N)?.maySkip&&z}}},ot={runners:[
"phpunit","pest"],attach(O){const L=(0,i.$D)("php",O),$=(0,s.join)(L,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,S.writeFileSync)((0,s.join)(L,"tiergate.ini"),`auto_prepend_file="${$}"
`);const N=O.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(N===""?[]:(N??"").split(s.delimiter)).filter(H=>(0,s.basename)(H)!==(0,s.basename)(L)),L].join(s.delimiter)}}},tt=["pytest","unittest","d\
jango"],rt="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),it={runners:tt,scopes:{pytest:[...m.hj,"affected"]},attach:O=>(0,i.vL)("PYTHONPATH",(0,i.$D)("pyt\
hon",O),O)},ct={runners:tt,onlyWhenKnown:!0,attach(O){const L=(0,a.XW)(O.env.PYTHONPATH?.split(s.delimiter)[0]??""),$=`case :$PYTHONPATH: in *:${L}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${L}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,E.gf)({name:"shim-python",programs:rt,body:$},O)}},lt=/-r\S*tiergate_minitest(?:\.rb)?/g,at=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function V(O,L,$){
return`${(O??"").replace(L,"").trim()} ${$}`.trim()}const ut={runners:["rspec","minitest"],attach(O){const{RUBYOPT:L,SPEC_OPTS:$}=O.env,N=(0,i.$D)("ruby",O);(0,i.XL)(N,O);const K=/\s/.test(N),b=K?"tie\
rgate_minitest":(0,s.join)(N,"tiergate_minitest.rb");return{...K&&(0,i.vL)("RUBYLIB",N,O),DISABLE_SPRING:O.env.DISABLE_SPRING??"1",RUBYOPT:V(L,lt,`-r${b}`),SPEC_OPTS:V($,at,`--require ${(0,a.XW)((0,s.
join)(N,"tiergate_rspec.rb"))}`)}}};var ft=t(17141);const dt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function J(O){const[,L="",$=null]=dt.exec(O)??[],N=(0,s.join)(L,"Cargo.toml");return $&&(0,S.existsSync)(
N)&&!(0,S.readFileSync)(N,"utf8").includes("[[test]]")?$:null}function ht(O=[]){const L=O.flatMap(N=>J(N)??[]);return O.length===0||L.length<O.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,a.jt)(L.flatMap(N=>["--test",N]))} "$@" ;;
  esac`}const et={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(O){const L=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=$tiergate_runner
  ${ht((0,ft.LF)(O.scope,"files")?.files)}
  touch ${(0,a.XW)(O.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,E._A)(`${(0,a.XW)(O.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,E.gf)({name:"shim-cargo",programs:["cargo"],body:L},O)}},Q=[q,...P,it,ct,l.j,et,ut,ot,p.M,e,h.lf,...f.j];function nt(O){if(!(0,r.Ev)(O)||!O.options.listen)return[];const{tools:L,understood:$}=O.
profile;return Q.filter(N=>N.runners.some(K=>L.includes(K))||!($||N.onlyWhenKnown))}function Z(O,L=Q){return L.flatMap(({scopes:$={}})=>Object.keys($).filter(N=>$[N]?.includes(O)))}function Et(O,L,$){
return Z($,nt(O)).includes(L)}}),69725:((U,I,t)=>{t.d(I,{Aq:()=>i,Ed:()=>u,Gw:()=>h,LF:()=>f,OK:()=>_,VM:()=>n,mm:()=>c,nG:()=>s,th:()=>o});var r=t(91933),p=t(21622);class f extends Error{file;constructor(l,a){
super(`${l} could not be parsed: ${a}`),this.file=l}}function h(e){const l=e==="."?[]:e.split("/");return[...l.map((a,E)=>l.slice(0,l.length-E).join("/")),"."]}function s(e,l,a){return e.namesIn(l).filter(
E=>a.test(E)).map(E=>(0,r.uJ)(l,E))}function u(e,l,a){const E=e.namesIn(l).find(m=>a.test(m));return E===void 0?null:(0,r.uJ)(l,E)}function n(e,l,a){const E=e.read(l)??"",m=typeof a.text=="string"?E.indexOf(
a.text):E.search(a.text);return{file:l,line:m<0?null:(0,p.m)(E,m),what:a.what}}function i(e,l){return e.ciJobs().some(({steps:a})=>a.some(({run:E})=>E!==null&&l.test(E)))}function o(e){const l=new WeakMap;
return(a,E)=>{const m=l.get(E)??new Map,T=m.get(a)??e(a,E);return l.set(E,m.set(a,T)),T}}function c(e,l,a){const E=e.filesUnder(l),m=new Set(E.filter(T=>a.test((0,r.bV)(T))).map(r.jt));return m.delete(
l),E.filter(T=>m.size===0||!h(T).some(P=>m.has(P)))}function _(e,l,a){for(const E of h(l)){const m=u(e,E,a);if(m)return m}return null}}),6644:((U,I,t)=>{t.d(I,{$z:()=>f,XN:()=>s,c1:()=>h,dM:()=>p,pD:()=>r});
function r(u,n=i=>i){const i=new Map;for(const o of u){const c=n(o);i.has(c)||i.set(c,o)}return[...i.values()]}function p(u){return[...new Set(u)].filter(n=>n!==null)}function f(u,n){const i=new Map;for(const o of u){
const c=n(o),_=i.get(c);_?_.push(o):i.set(c,[o])}return i}function h(u,n){return[...f(u,n).values()]}function s(u,n){return u.reduce((i,o)=>i+(n(o)??0),0)}}),80144:((U,I,t)=>{t.d(I,{XW:()=>r,jt:()=>p,
pP:()=>f});function r(h){return/^[\w@%+=:,./-]+$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`}function p(h){return typeof h=="string"?h:h.map(r).join(" ")}function f([h,s]){return`${h}=${r(s)}`}}),38005:((U,I,t)=>{
t.d(I,{K:()=>r,O:()=>p});function r(f){return f.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function p(f){return r(f).replaceAll("/","\\/")}}),24307:((U,I,t)=>{t.d(I,{RZ:()=>p,ZU:()=>f,y3:()=>r});function r(h){
const s=new Map;return u=>{let n=s.get(u);return n===void 0&&!s.has(u)&&s.set(u,n=h(u)),n}}function p(h){const s=r(h);return()=>s(void 0)}function f(h,s=2e4){const u=new Map;return n=>{const i=u.get(n);
if(i!==void 0)return i;u.size>=s&&u.clear();const o=h(n);return u.set(Buffer.from(n).toString(),o),o}}}),91933:((U,I,t)=>{t.d(I,{EK:()=>i,UO:()=>u,bV:()=>s,iZ:()=>n,jt:()=>h,uJ:()=>f});var r=t(76760),
p=t.n(r);function f(...o){return r.posix.join(...o).replace(/(.)\/$/,"$1")}function h(o){const c=o.lastIndexOf("/");return c<0?".":o.slice(0,c)}function s(o){return o.slice(o.lastIndexOf("/")+1)}function u(o,c){
return o==="."||c.startsWith(o)&&(c[o.length]??"/")==="/"}function n(o,c){return r.posix.relative(`/${o}`,`/${c}`)||"."}function i(o,c){return u(o,c)||u(c,o)}}),4461:((U,I,t)=>{t.d(I,{CQ:()=>i,S5:()=>u,
TM:()=>h,fL:()=>n,hS:()=>s,wh:()=>f});const r=/[\x00-\x08\x0b-\x1f\x7f]/,p=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function f(o){
return r.test(o)?o.replace(p,"").replace(/\r\n?/g,`
`):o}function h(o){return o.trimStart().split(`
`,1)[0]??""}function s(o,c,_=`${c}s`){return`${String(o).replace(/\B(?=(\d{3})+$)/g,",")} ${o===1?c:_}`}function u(o){if(o<999.5)return`${Math.round(o)} ms`;if(o<59950)return`${Number((o/1e3).toFixed(
1))} s`;const c=Math.round(o/1e3);return`${Math.floor(c/60)} min${c%60?` ${c%60} s`:""}`}function n(o){return`${Math.floor(o*100+1e-9)/100}%`}function i({commit:o,uncommitted:c}){return o===null?"in a\
n earlier run":`on ${o.slice(0,7)}${c?" with uncommitted changes":""}`}}),67978:((U,I,t)=>{t.d(I,{Ev:()=>h,SO:()=>s,U_:()=>f});var r=t(80144),p=t(43228);function f(u,n,i){const[o,c]=typeof i=="string"?
[i,i]:[i("it"),i("them")],_=`${u.id} (\`${(0,r.jt)(u.command)}\`) did not run: ${o}`;return{step:u,by:n,why:o,reason:_,sharedReason:c}}function h({tier:u}){return(0,p.lG)(u)||u==="coverage"}function s(u,n){
const i=u.filter(({tier:e})=>e==="coverage"==(n.tier==="coverage")),o=({directory:e,command:l})=>e===n.directory&&(0,r.jt)(l)===(0,r.jt)(n.command),{work:c}=n.profile,_=new Set(i.flatMap(({profile:e})=>e.
work));return i.some(o)||c.length>0&&c.every(e=>_.has(e))}}),28734:((U,I,t)=>{t.d(I,{Problem:()=>f,RS:()=>p,Uu:()=>r,messageOf:()=>s,ny:()=>h});const r=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATIO\
N_ERROR","RUNTIME_ERROR","BLOCKED"];function p(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class f extends Error{blocker;constructor(n){
super(`${n.cause} ${n.remedy}`),this.blocker=n}}class h extends f{constructor(n,i,o={}){super({cause:n,remedy:i,category:"VALIDATION_ERROR",...o})}}function s(u){return typeof u=="object"&&u!==null&&"\
message"in u?String(u.message):String(u)}}),17141:((U,I,t)=>{t.d(I,{LF:()=>p,Vt:()=>r,yh:()=>h,ze:()=>f});const r={kind:"all"};function p(s,u){return s?.kind===u?s:s&&p(s.within,u)}function f(s){return p(
s,"shard")!==void 0}function h(s){return p(s,"arguments")?"arguments":p(s,"tests")?"failed":p(s,"members")&&"projects"}}),21622:((U,I,t)=>{t.d(I,{m:()=>r,q:()=>p});function r(f,h){let s=1;for(let u=f.
indexOf(`
`);u>=0&&u<h;u=f.indexOf(`
`,u+1))s++;return s}function p(f){return f.replace(/[^\n]/g," ")}}),43228:((U,I,t)=>{t.d(I,{BZ:()=>p,iB:()=>r,lG:()=>f});const r=["typecheck","unit","integration","e2e","coverage","lint","mutation"],p=[
"unit","integration","e2e"];function f(h){return p.includes(h)}}),71716:((U,I,t)=>{t.d(I,{H8:()=>a,IP:()=>E,JN:()=>i,L1:()=>o,N9:()=>_,O$:()=>n,UP:()=>l,UY:()=>c,VC:()=>m,dI:()=>u,os:()=>e,r7:()=>s});
var r=t(73024),p=t.n(r),f=t(76760),h=t.n(f);const s="TIERGATE_OBSERVED_JOB",u="TIERGATE_IN_CONTAINER",n="TIERGATE_HIDDEN_",i="TIERGATE_STARTED",o="steps",c="results",_="started",e="selection",l="outpu\
t.log";function a(T,P){(0,r.mkdirSync)(T,{recursive:!0,mode:457});const S=(0,r.realpathSync)((0,r.mkdtempSync)((0,f.join)(T,P)));return(0,r.chmodSync)(S,457),S}function E(T,P,S){(0,r.writeFileSync)((0,f.
join)(T,P),JSON.stringify(S),{mode:384})}function m(T,P){try{return JSON.parse((0,r.readFileSync)((0,f.join)(T,P),"utf8"))}catch{return null}}}),46495:((U,I,t)=>{t.d(I,{runWrapper:()=>H});var r=t(31421),
p=t(73024),f=t(48161),h=t(76760),s=t(28734),u=t(17141),n=t(69364),i=t(99768),o=t(14176),c=t(54670),_=t(76115),e=t(71716),l=t(73725),a=t(57583),E=t(38362),m=t(80651),T=t(31650);const P={pytest:/\bPYTHONPATH=[^]*\b(pytest|unittest|test)\b/,
exunit:/\bmix +(test|coveralls)/},S=/\b(?:which|whereis|command +-v|type +-[pP])(?: +-\w+)* +["']?(\w[\w.-]*)/g,d=/\b(docker|podman)\b/,M=["NODE_OPTIONS","RUBYOPT","SPEC_OPTS"],C=["GITHUB_ENV","GITHUB\
_OUTPUT","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function x({jobFolder:y,stepFolder:D}){return{attach(A){const g=(0,h.join)(D,e.N9);(0,p.mkdirSync)(g);const R=new Set((0,n.zU)(A.env).flatMap(T.wX)),v=((0,e.
VC)(y,"programs.json")??[]).filter(B=>R.has(B)),W=`[ -n "$${a.gh}" ] || [ ! -w "$${e.JN}" ] ||
  { printf '%s\\0' "$PWD" "\${0##*/}" "$@" >"$${e.JN}/$$.\${0##*/}"; } 2>/dev/null`;return{[e.JN]:g,...(0,l.gf)({name:"started",programs:v,body:W},A)}}}}function j(y,D){return(0,n.zU)(y).filter(A=>A.startsWith(
D))}function z({script:y,directory:D,env:A},g,R){const{assets:v,stepFolder:W}=g,B=E.Oh.filter(({onlyWhenKnown:F,runners:G})=>!F||G.some(k=>P[k]?.test(y))),w=(0,m.$3)([...B,x(g)],{assets:v,scratch:W,results:(0,h.
join)(W,e.UY),directory:D,env:A,scope:R});for(const[,F=""]of y.matchAll(S))for(const G of j(w,W))(0,i.nM)((0,h.join)(G,F));for(const F of[e.UY,e.N9])(0,p.chmodSync)((0,h.join)(W,F),511);const Y=d.test(
y)?M:[];return Object.fromEntries(Object.entries(w).filter(([F])=>!Y.includes(F)))}function X(y,D,{stepFolder:A}){const g=[...j(D,A).map(R=>[R+h.delimiter,""]),...Object.entries(D).flatMap(([R,v])=>v?.
includes(A)?[[v,y[R]??""]]:[])];for(const R of C.flatMap(v=>y[v]??[])){const v=(0,p.readFileSync)(R,"utf8");v.includes(A)&&(0,p.writeFileSync)(R,g.reduce((W,[B,w])=>W.replaceAll(B,()=>w),v))}}var q=t(
58500),ot=t(75228),tt=t(60978);const rt=100,it=4*1024*1024;function ct(){const[y,D]=[(0,p.fstatSync)(1),(0,p.fstatSync)(2)];return y.ino!==0&&y.ino===D.ino&&y.dev===D.dev}function lt(y,D){(0,r.spawn)(
process.execPath,["-e","process.stdin.pipe(process.stdout)"],{stdio:[y,D.fd,"ignore"],detached:!0,windowsHide:!0}).on("error",()=>{}).unref(),y.destroy()}class at{log;merger;streams;bytesAfterExit=null;constructor(D,A){
this.log=A,this.merger=new ot.t(g=>A.write(g)),this.streams=D.map((g,R)=>{const v=R===0?process.stdout:process.stderr,W=(0,tt.c)();return v.on("drain",()=>g.resume()).on("error",()=>g.destroy()),g.on(
"error",()=>{}),g.on("data",B=>{this.bytesAfterExit!==null&&(this.bytesAfterExit+=B.length);const w=(this.bytesAfterExit??1/0)>it;!v.write(B)&&w&&g.pause(),A.fault||this.merger.write(R,W.write(B))}),{
reader:g,outlet:v,closed:new Promise(B=>g.once("close",B))}})}async finish(){this.bytesAfterExit=0;for(const{reader:g}of this.streams)g.resume();const D=Promise.all(this.streams.map(g=>g.closed)),A=(0,q.
setTimeout)(rt,null,{ref:!1}).then(()=>(0,q.setImmediate)());await Promise.race([D,A]);for(const{reader:g,outlet:R}of this.streams)R.removeAllListeners("drain"),g.pause(),await new Promise(v=>R.write(
"",v)),!g.destroyed&&(g.read(),lt(g,R));this.merger.finishLine(),this.log.close()}}const V={bash:["--noprofile","--norc","-e","-o","pipefail"],sh:["-e"]},ut=["pwsh","powershell"],ft="$ErrorActionPrefe\
rence = 'stop'",dt="if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }",J="Write `shell: tiergate observe {0}`, or put bash, sh, pwsh or powershell before {0}.";function ht(y){
try{return(0,p.readFileSync)(y,"utf8")}catch{throw new s.ny(`tiergate observe cannot read the script ${y}.`,J)}}function et(y,D,A){const g=`${D}.ps1`,R=process.platform==="win32"?`\r
`:`
`;return(0,p.writeFileSync)(g,[ft,A,dt].join(R)),{program:y,args:["-command",`. '${g.replaceAll("'","''")}'`],script:A,copy:g}}function Q(y,D,A){const g=y.at(-1);if(g===void 0)throw new s.ny("tiergate\
 observe needs a script.",J);const R=ht(g),[v,...W]=y.slice(y[0]==="--"?1:0,-1);if(v===void 0){const B=(w,Y)=>(0,_.Kp)(w,D)?w:Y;return process.platform==="win32"?et(B("pwsh","powershell"),g,R):{program:A?
"sh":B("bash","sh"),args:["-e",g],script:R}}if(y[0]==="--"||W.length>0)return{program:v,args:[...W,g],script:R};if(ut.includes(v))return et(v,g,R);if(!Object.hasOwn(V,v))throw new s.ny(`tiergate obser\
ve does not know the shell "${v}".`,J);return{program:v,args:[...V[v]??[],g],script:R}}const nt=1024**3,Z=process.platform==="win32"?["SIGINT","SIGBREAK"]:["SIGINT","SIGTERM","SIGHUP","SIGQUIT"];function Et(){
const y=Object.entries(process.env).filter(([D])=>D!==e.r7&&D!==e.dI).map(([D,A])=>[D.startsWith(e.O$)?D.slice(e.O$.length):D,A]);return Object.fromEntries(y)}function O(y){try{return y()}catch{return null}}
function L(y){const D=A=>process.platform!=="win32"&&y.kill(A);for(const A of Z)process.on(A,D);return new Promise((A,g)=>{y.once("error",g).once("exit",(R,v)=>A({exitCode:R,signal:v}))}).finally(()=>Z.
forEach(A=>process.off(A,D)))}function $(y,D){const A=process.env[e.r7];if(!A)return null;const g=(0,e.H8)((0,h.join)(A,e.L1),`${Date.now()}-`);return(0,e.IP)(g,"start.json",y),{assets:D,jobFolder:A,stepFolder:g}}
async function N(y,{jobFolder:D,stepFolder:A},g){const R=(0,h.join)(D,e.os);return(0,p.existsSync)(R)?g(y,R,(0,h.join)(A,e.os)).catch(()=>u.Vt):u.Vt}async function K(y,D,A,g){const R=await N(D,A,g),v=O(
()=>z(D,A,R))??{},W=new o.$((0,h.join)(A.stepFolder,e.UP),nt),B=O(()=>(0,c.k)(!1)),[w="pipe",Y="pipe"]=B?.writers??[],F=performance.now(),G=y(v,["inherit",w,O(ct)?w:Y]);B?.closeWriters();const k=new at(
B?.readers??[G.stdout,G.stderr],W),st=await L(G),_t=performance.now()-F;return await k.finish(),O(()=>X(D.env,v,A)),O(()=>(0,e.IP)(A.stepFolder,"end.json",{...st,durationMs:_t,logFault:W.fault})),st}async function b(y,D,A){
const g={env:Et(),directory:process.cwd()},{program:R,args:v,script:W,copy:B}=Q(y,g,e.dI in process.env);try{const w=(0,_.Kp)(R,g);if(!w)throw new s.ny((0,_.yX)(R,g),"Install it, or name another shell\
.");const Y=(k,st)=>(0,r.spawn)(w,v,{env:(0,n.sO)(g.env,k),stdio:st}),F={script:W,...g},G=O(()=>$(F,D));return await(G?K(Y,F,G,A):L(Y({},"inherit")))}finally{B&&(0,i.hW)(B)}}async function H(y,D,A){try{
const{exitCode:g,signal:R}=await b(y,D,A);process.exitCode=g??128+f.constants.signals[R],R&&process.once("exit",()=>process.kill(process.pid,R))}catch(g){const R=g instanceof s.Problem?g.blocker:null;
process.stderr.write(`${R?`${R.cause} ${R.remedy}`:(0,s.messageOf)(g)}
`),process.exitCode=2}}}),80651:((U,I,t)=>{t.d(I,{$3:()=>o,Vh:()=>i,wr:()=>n});var r=t(73024),p=t.n(r),f=t(76760),h=t.n(f),s=t(57583),u=t(38362);function n({files:c}){return c.filter(({runner:_})=>u.Oh.
some(({runners:e})=>e.includes(_))).length}function i(c){(0,r.mkdirSync)(c,{recursive:!0});const _=(0,r.readdirSync)(c).map(T=>({runner:T.split(".",1)[0]??"",path:(0,f.join)(c,T),stat:(0,r.statSync)((0,f.
join)(c,T))})).filter(({stat:T})=>T.isFile()).sort((T,P)=>T.stat.mtimeMs-P.stat.mtimeMs),e=_.filter(({path:T})=>T.endsWith(s.v6)),l=_.filter(({path:T})=>!T.endsWith(s.v6)),a=l.filter(({stat:T})=>T.size===
0).map(({runner:T})=>T),E=l.filter(({stat:T})=>T.size>0),m=E.filter(({path:T})=>T.endsWith(s.nQ));return{files:E.filter(T=>!m.includes(T)),silent:a,spares:m,exitRecords:e}}function o(c,_){const e={[s.
gh]:void 0};(0,r.mkdirSync)(_.results,{recursive:!0});for(const[l,a]of c.entries()){const E=(0,f.join)(_.scratch,String(l));(0,r.mkdirSync)(E),Object.assign(e,a.attach({..._,scratch:E,env:{..._.env,...e}}))}
return e}}),69364:((U,I,t)=>{t.d(I,{bv:()=>p,d3:()=>u,or:()=>r,sO:()=>f,zU:()=>s});function r(n,i,o=process.platform){return o!=="win32"?i:Object.keys(n).find(c=>c.toUpperCase()===i.toUpperCase())??i}
function p(n,i,o=process.platform){return n[r(n,i,o)]}function f(n,i,o=process.platform){const c={...n};for(const[_,e]of Object.entries(i)){const l=r(c,_,o);e===void 0?delete c[l]:c[l]=e}return c}function h(n){
return n==="win32"?";":":"}function s(n,i=process.platform){const o=(p(n,"PATH",i)??"").split(h(i)).filter(Boolean);return i==="win32"?o.map(c=>c.replaceAll('"',"")):o}function u(n,i,o=process.platform){
if(i.length===0)return n;const c=[...i,p(n,"PATH",o)].filter(Boolean).join(h(o));return f(n,{PATH:c},o)}}),31650:((U,I,t)=>{t.d(I,{EW:()=>s,gZ:()=>h,on:()=>n,wX:()=>u});var r=t(73024),p=t.n(r),f=t(36290);
const h=8*1024*1024;function s(i){try{const o=(0,r.statSync)(i,{throwIfNoEntry:!1});return o?.isFile()&&o.size<=h?(0,f.g7)((0,r.readFileSync)(i)):null}catch{return null}}function u(i){try{return(0,r.readdirSync)(
i)}catch{return[]}}function n(i,o,c){const _=(0,r.statSync)(i,{throwIfNoEntry:!1});if(!_?.isFile())return"";const[e,l]=[Buffer.alloc(o),(0,r.openSync)(i,"r")];try{const a=c==="start"?0:Math.max(0,_.size-
o);return e.toString("utf8",0,(0,r.readSync)(l,e,{position:a}))}finally{(0,r.closeSync)(l)}}}),99768:((U,I,t)=>{t.d(I,{b$:()=>a,hW:()=>e,kP:()=>P,mo:()=>c,nM:()=>_,rw:()=>T,uP:()=>E});var r=t(77598),p=t.
n(r),f=t(73024),h=t.n(f),s=t(48161),u=t.n(s),n=t(76760),i=t.n(n),o=t(31650);function c(S,d){(0,f.mkdirSync)(d,{recursive:!0});for(const M of(0,f.readdirSync)(S,{withFileTypes:!0}))(M.isDirectory()?c:f.
copyFileSync)((0,n.join)(S,M.name),(0,n.join)(d,M.name))}function _(S){try{(0,f.unlinkSync)(S)}catch(d){if(d.code!=="ENOENT")throw d}}function e(S){try{if(!(0,f.lstatSync)(S).isDirectory())return(0,f.
unlinkSync)(S);for(const d of(0,f.readdirSync)(S))e((0,n.join)(S,d));(0,f.rmdirSync)(S)}catch{}}const l=1024*1024;function a(S){return["ENOSPC","EDQUOT"].includes(S?.code??"")}function E(S){try{const{
blocks:d,bavail:M,bsize:C}=(0,f.statfsSync)(S);return d>0&&M*C<l}catch{return!1}}const m=720*60*60*1e3;function T(S,d,M){const C=M.XDG_CACHE_HOME||M.LOCALAPPDATA||(0,n.join)((0,s.homedir)(),".cache");
return(0,n.join)(C,"tiergate",S,(0,r.createHash)("sha256").update(d).digest("hex").slice(0,16))}function P(S){for(const d of(0,o.wX)((0,n.dirname)(S)).map(M=>(0,n.join)((0,n.dirname)(S),M))){const{mtimeMs:M=1/0}=(0,f.
statSync)(d,{throwIfNoEntry:!1})??{};M<Date.now()-m&&e(d)}}}),16123:((U,I,t)=>{t.d(I,{$6:()=>s,Zd:()=>n,af:()=>f,b6:()=>c,bI:()=>r,c3:()=>i,fK:()=>p,gT:()=>h,i1:()=>u,rl:()=>_,tI:()=>o});function r(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}function p(e,...l){return l.reduce((a,E)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,E)?a[E]:void 0,e)}function f(e,...l){const a=p(e,...l);return r(
a)?a:{}}function h(e,...l){const a=p(e,...l);return Array.isArray(a)?a:a==null?[]:[a]}function s(e,...l){const a=p(e,...l);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):
typeof a=="string"?a:null}function u(e,...l){return h(e,...l).flatMap(a=>s(a)??[])}function n(e,...l){return Object.fromEntries(Object.entries(f(e,...l)).flatMap(([a,E])=>{const m=s(E);return m===null?
[]:[[a,m]]}))}function i(e){return Array.isArray(e)?e:[]}function o(e){return i(e).filter(r)}function c(e){return typeof e=="string"?e:void 0}function _(e){return typeof e=="number"?e:void 0}}),75228:((U,I,t)=>{
t.d(I,{t:()=>p});const r=64*1024;class p{sink;held=[];midLine=null;constructor(h){this.sink=h}write(h,s){const u=this.held[h]??"",i=u.length+s.length>r&&!s.includes(`
`)?s.length:s.lastIndexOf(`
`)+1;this.held[h]=i>0?s.slice(i):u+s,i>0&&this.pass(h,u+s.slice(0,i))}flush(){this.held.splice(0).forEach((h,s)=>this.pass(s,h))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(h,s){if(!s)return;const u=this.midLine!==null&&this.midLine!==h;this.midLine=s.endsWith(`
`)?null:h,this.sink(u?`
${s}`:s)}}}),14176:((U,I,t)=>{t.d(I,{$:()=>a});var r=t(73024),p=t.n(r),f=t(48161),h=t.n(f),s=t(76760),u=t.n(s),n=t(4461),i=t(28734),o=t(99768);const c=1024**3,_=2*c,e=40,l=8*1024;class a{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(m,T=_){this.path=m,this.mostBytes=T,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,r.existsSync)(this.path)?f.devNull:this.path}restore(){const m=this.
descriptor;m===null||(0,r.existsSync)(this.path)||this.attempt(()=>{const T=this.open(),P=Buffer.alloc(64*1024);for(let S=0,d=1;d>0;S+=d)d=(0,r.readSync)(m,P,{position:S}),(0,r.writeFileSync)(T,P.subarray(
0,d));(0,r.closeSync)(m)})}write(m){this.recent=(m.length<l?this.recent+m:m).slice(-l),this.size+=Buffer.byteLength(m),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/c} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,r.writeFileSync)(this.descriptor,m))}tail(){return(0,n.wh)(this.recent).trimEnd().split(`
`).slice(-e).join(`
`)}close(){this.descriptor!==null&&(0,r.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,r.mkdirSync)((0,s.dirname)(this.path),{recursive:!0}),this.descriptor=(0,r.openSync)(this.path,
"w+")}attempt(m){try{this.fault||m()}catch(T){this.fault=(0,o.b$)(T)?(0,i.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,i.messageOf)(T)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((U,I,t)=>{t.d(I,{k:()=>e});var r=t(31421),p=t.n(r),f=t(73024),h=t.n(f),s=t(77030),u=t.n(s),n=t(48161),i=t.n(n),o=t(76760),c=t.n(o),_=t(99768);
function e(l){if(process.platform!=="linux")return null;const a=(0,f.mkdtempSync)((0,o.join)((0,n.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(P=>(0,o.join)(a,P));if((0,r.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const m=E.map(P=>new s.Socket({fd:(0,f.openSync)(P,f.constants.O_RDONLY|f.constants.O_NONBLOCK),writable:!1})),T=E.map(P=>(0,f.
openSync)(P,l?f.constants.O_RDWR:f.constants.O_WRONLY));return{readers:m,writers:T,closeWriters:()=>T.forEach(P=>(0,f.closeSync)(P))}}finally{(0,_.hW)(a)}}}),60978:((U,I,t)=>{t.d(I,{W:()=>P,c:()=>l});
var r=t(4573),p=t.n(r),f=t(46193),h=t.n(f),s=t(58500),u=t.n(s),n=t(95453),i=t(1018),o=t(75228);const c=/[\x80-\xff]+/g,_=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function e(S){
const d=Buffer.from(S,"latin1");return(0,r.isUtf8)(d)?d.toString():(0,n.tA)(d,{defaultEncoding:"windows-1252"})}function l(S=process.platform){if(S!=="win32")return new f.StringDecoder("utf8");let d="";
const M=C=>{const x=d.slice(0,C);return d=d.slice(C),x.replace(c,e)};return{write(C){return d+=C.toString("latin1"),M(d.length-(_.exec(d.slice(-3))?.[0].length??0))},end:()=>M(d.length)}}const a=250,E=16*
1024,m=500,T=4*1024*1024;class P{log;live;logLines=new o.t(d=>this.log.write(d));liveLines=new o.t(d=>this.show(d));sources;closed;passing=null;partialLineTimer=null;waiting=!1;allowance=null;constructor(d,M,C){
this.log=M,this.live=C,this.sources=d.map(x=>this.listenTo(x)),this.closed=Promise.all(d.map(x=>new Promise(j=>x.once("close",j))))}async settle(){this.allowance=T,this.resume();let d;const M=await Promise.
race([this.closed.then(()=>!0),new Promise(C=>d=setTimeout(C,m,!1))]);return clearTimeout(d),await this.passSoon(),M&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:d}of this.sources)d.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(d){const{redactor:M,mask:C}=this.live,x=(0,i.$)(X=>{M.add(X),C(X)}),j={reader:d,requests:x,redaction:M.stream(),unredacted:""},z=l();return d.on("end",()=>j.unredacted+=x.write(
z.end())),d.on("data",X=>{j.unredacted+=x.write(z.write(X)),j.unredacted.length>=E&&d.pause(),this.passSoon()}),d.on("error",()=>d.destroy()),j}passSoon(){return this.passing??=(0,s.setImmediate)().then(
()=>(0,s.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach((d,M)=>this.pass(M,this.redacted(d))),this.waiting||this.resume()})}redacted(d){const M=d.unredacted;return d.unredacted="",M&&
d.redaction.write(M)}passRest(){for(const d of this.sources)d.unredacted+=d.requests.end();this.sources.forEach((d,M)=>this.pass(M,this.redacted(d)+d.redaction.end()))}pass(d,M){M&&(this.logLines.write(
d,M),this.liveLines&&(this.liveLines.write(d,M),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},a)))}show(d){if(this.allowance!==null&&this.allowance<=0)return;
const M=this.live.output(d);if(this.allowance!==null)this.allowance-=d.length;else if(M){this.waiting=!0;for(const{reader:x}of this.sources)x.pause();const C=()=>this.resume();M.then(C,C)}}resume(){this.
waiting=!1;for(const{reader:d}of this.sources)d.resume()}}}),1018:((U,I,t)=>{t.d(I,{$:()=>o});const r=["::add-mask::","##[add-mask]"],p=12,f=/::add-mask::|##\[add-mask\]/i,h=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
s=256*1024,u=64;function n(c){const _=c.lastIndexOf(`
`)+1,e=c.slice(_).search(f);if(e>=0&&c.length-_-e<s)return _+e;for(let l=Math.max(_,c.length-p);l<c.length;l++){const a=c.slice(l).toLowerCase();if(r.some(E=>E.startsWith(a)))return l}return c.length}
function i(c,_,e){return c.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(_)&&!/[\r\n][ \t]*$/.test(e)}function o(c){let _="",e=`
`;const l=E=>E.replace(h,(m,...[T,P,S,d])=>{const M=(e+E.slice(Math.max(0,d-u),d)).slice(-u);if(i(T,P,M))return m;const C=P.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return C&&c(C),M.endsWith(
`
`)?"":S}),a=E=>{const m=_.slice(0,E);_=_.slice(E);const T=l(m);return e=(e+m.slice(-u)).slice(-u),T};return{write:E=>a(n(_+=E)),end:()=>a(_.length)}}}),36290:((U,I,t)=>{t.d(I,{P$:()=>i,cj:()=>c,g7:()=>o});
var r=t(73024),p=t.n(r),f=t(57075),h=t.n(f),s=t(46262),u=t(95453);const n={defaultEncoding:"utf-8",maxBytes:64};function i(_){return(0,s._1)(_,n)}function o(_){const e=(0,u.tA)(_,n);return e.replaceAll(
e.includes(`
`)?`\r
`:"\r",`
`)}function c(_){return(0,f.pipeline)((0,r.createReadStream)(_),new u.HI(n),()=>{})}}),36765:((U,I,t)=>{t.d(I,{A:()=>u});const r=Symbol("singleComment"),p=Symbol("multiComment"),f=()=>"",h=(n,i,o)=>n.
slice(i,o).replace(/[^ \t\r\n]/g," "),s=(n,i)=>{let o=i-1,c=0;for(;n[o]==="\\";)o-=1,c+=1;return!!(c%2)};function u(n,{whitespace:i=!0,trailingCommas:o=!1}={}){if(typeof n!="string")throw new TypeError(
`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof n}\``);const c=i?h:f;let _=!1,e=!1,l=0,a="",E="",m=-1;for(let P=0;P<n.length;P++){const S=n[P],d=n[P+1];if(!e&&S==='"'&&(s(n,P)||(_=
!_)),!_)if(!e&&S+d==="//")a+=n.slice(l,P),l=P,e=r,P++;else if(e===r&&S+d===`\r
`){P++,e=!1,a+=c(n,l,P),l=P;continue}else if(e===r&&S===`
`)e=!1,a+=c(n,l,P),l=P;else if(!e&&S+d==="/*"){a+=n.slice(l,P),l=P,e=p,P++;continue}else if(e===p&&S+d==="*/"){P++,e=!1,a+=c(n,l,P+1),l=P+1;continue}else o&&!e&&(m!==-1?S==="}"||S==="]"?(a+=n.slice(l,
P),E+=c(a,0,1)+a.slice(1),a="",l=P,m=-1):S!==" "&&S!=="	"&&S!=="\r"&&S!==`
`&&(a+=n.slice(l,P),l=P,m=-1):S===","&&(E+=a+n.slice(l,P),a="",l=P,m=P))}const T=e===r?c(n,l):n.slice(l);return E+a+T}})};
