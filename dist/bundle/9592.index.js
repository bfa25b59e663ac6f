export const id=9592,ids=[9592,8734,7978,5597],modules={38362:((C,S,t)=>{t.d(S,{Oh:()=>Q,xG:()=>nt,JC:()=>Z,TW:()=>Et});var n=t(67978),p=t(11239),f=t(89305),h=t(49203),s=t(76760),u=t(80546),o=t.n(u),i=t(
76893);const r=6e4,l=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function d(O){return`-eval "catch(begin code:load_abs([${[...O].map(M=>M.codePointAt(0)).join(",")}]), 'Eli\
xir.TiergateListener':install() end)"`}const e={runners:["exunit"],onlyWhenKnown:!0,attach(O){const D=(O.env.ERL_AFLAGS??"").replace(l,"").trim(),M=(0,i.$D)("elixir",O);(0,i.XL)(M,O);const{status:N}=o().
sync("elixirc",["-o",M,(0,s.join)(M,"formatter.ex")],{cwd:O.directory,env:{...O.env,ERL_AFLAGS:D},stdio:"ignore",timeout:r});return N!==0?{}:{ERL_AFLAGS:`${d((0,s.join)(M,"Elixir.TiergateListener"))} ${D}`.
trim()}}};var c=t(85974),a=t(80144),E=t(73725),m=t(57583);function T({id:O,program:D,flags:M,ownFlag:N,ownSetting:K}){return{runners:[O],attach(b){const H=`${(0,a.XW)((0,s.join)(b.results,O))}.$$`,A=`\
if [ "$1" = test ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=1
  : >${H}.log
  tiergate_report=${H}${m.nQ}
  case " $* " in ${N}) ;; *) ${K} || { shift; set -- test ${M} "$@"; } ;; esac
  ${(0,E._A)(H)}
fi`;return(0,E.gf)({name:D,programs:[D],body:A},b)}}}const P=[T({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),T({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var v=t(73024),_=t(99768),$=t(23175);const B="node",x=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
j={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},z={...j,TURBO_CACHE:"local:r,remote:r"};function X(O){return`tiergate_option=${(0,a.XW)(O)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const q={runners:$.I.flatMap(({id:O,main:D,hooked:M})=>D||M?O:[]),scopes:{jest:[...m.hj,"affected"],vitest:[...m.hj,"affected"],playwright:m.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(O){const{assets:D,results:M,scope:N,env:K}=O,b=(0,i.di)(B,O),H=(0,s.join)(b,"node_modules","tiergate");(0,_.mo)((0,s.join)(D,B),H);const A=(0,s.join)(H,"tiergate-preload.cjs"),y=`--requ\
ire "${A.replace(/["\\]/g,"\\$&")}"`,I=(0,E.gf)({name:B,programs:["node"],body:X(y)},O),g=JSON.stringify({results:M,folder:b,option:y,hasShim:"PATH"in I,hasFiles:N.kind==="files"||(0,i.Wm)(N)!==void 0,
selection:(0,i.Wm)(N)?.folder??null,runners:$.I.flatMap(({id:L,main:W,hooked:U})=>W?{id:L,main:W.source,hooked:U}:[])});return(0,v.writeFileSync)(A,`try {
  require('./preload.cjs').listen(${g});
} catch {}
`),{NODE_OPTIONS:`${(K.NODE_OPTIONS??"").replace(x,"").trim()} ${y}`.trim(),NX_DAEMON:K.NX_DAEMON??"false",...I,...Object.values((0,i.rx)(N)).some(Boolean)&&j,...(0,i.Wm)(N)?.maySkip&&z}}},rt={runners:[
"phpunit","pest"],attach(O){const D=(0,i.$D)("php",O),M=(0,s.join)(D,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,v.writeFileSync)((0,s.join)(D,"tiergate.ini"),`auto_prepend_file="${M}"
`);const N=O.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(N===""?[]:(N??"").split(s.delimiter)).filter(H=>(0,s.basename)(H)!==(0,s.basename)(D)),D].join(s.delimiter)}}},tt=["pytest","unittest","d\
jango"],ot="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),it={runners:tt,scopes:{pytest:[...m.hj,"affected"]},attach:O=>(0,i.vL)("PYTHONPATH",(0,i.$D)("pyt\
hon",O),O)},ct={runners:tt,onlyWhenKnown:!0,attach(O){const D=(0,a.XW)(O.env.PYTHONPATH?.split(s.delimiter)[0]??""),M=`case :$PYTHONPATH: in *:${D}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${D}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,E.gf)({name:"shim-python",programs:ot,body:M},O)}},lt=/-r\S*tiergate_minitest(?:\.rb)?/g,at=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function V(O,D,M){
return`${(O??"").replace(D,"").trim()} ${M}`.trim()}const ut={runners:["rspec","minitest"],attach(O){const{RUBYOPT:D,SPEC_OPTS:M}=O.env,N=(0,i.$D)("ruby",O);(0,i.XL)(N,O);const K=/\s/.test(N),b=K?"tie\
rgate_minitest":(0,s.join)(N,"tiergate_minitest.rb");return{...K&&(0,i.vL)("RUBYLIB",N,O),DISABLE_SPRING:O.env.DISABLE_SPRING??"1",RUBYOPT:V(D,lt,`-r${b}`),SPEC_OPTS:V(M,at,`--require ${(0,a.XW)((0,s.
join)(N,"tiergate_rspec.rb"))}`)}}};var ft=t(17141);const dt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function J(O){const[,D="",M=null]=dt.exec(O)??[],N=(0,s.join)(D,"Cargo.toml");return M&&(0,v.existsSync)(
N)&&!(0,v.readFileSync)(N,"utf8").includes("[[test]]")?M:null}function ht(O=[]){const D=O.flatMap(N=>J(N)??[]);return O.length===0||D.length<O.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,a.jt)(D.flatMap(N=>["--test",N]))} "$@" ;;
  esac`}const et={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(O){const D=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${m.gh}" ]; then
  export ${m.gh}=$tiergate_runner
  ${ht((0,ft.LF)(O.scope,"files")?.files)}
  touch ${(0,a.XW)(O.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,E._A)(`${(0,a.XW)(O.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,E.gf)({name:"shim-cargo",programs:["cargo"],body:D},O)}},Q=[q,...P,it,ct,c.j,et,ut,rt,p.M,e,h.lf,...f.j];function nt(O){if(!(0,n.Ev)(O)||!O.options.listen)return[];const{tools:D,understood:M}=O.
profile;return Q.filter(N=>N.runners.some(K=>D.includes(K))||!(M||N.onlyWhenKnown))}function Z(O,D=Q){return D.flatMap(({scopes:M={}})=>Object.keys(M).filter(N=>M[N]?.includes(O)))}function Et(O,D,M){
return Z(M,nt(O)).includes(D)}}),69725:((C,S,t)=>{t.d(S,{Aq:()=>i,Ed:()=>u,Gw:()=>h,LF:()=>f,OK:()=>d,VM:()=>o,mm:()=>l,nG:()=>s,th:()=>r});var n=t(91933),p=t(21622);class f extends Error{file;constructor(c,a){
super(`${c} could not be parsed: ${a}`),this.file=c}}function h(e){const c=e==="."?[]:e.split("/");return[...c.map((a,E)=>c.slice(0,c.length-E).join("/")),"."]}function s(e,c,a){return e.namesIn(c).filter(
E=>a.test(E)).map(E=>(0,n.uJ)(c,E))}function u(e,c,a){const E=e.namesIn(c).find(m=>a.test(m));return E===void 0?null:(0,n.uJ)(c,E)}function o(e,c,a){const E=e.read(c)??"",m=typeof a.text=="string"?E.indexOf(
a.text):E.search(a.text);return{file:c,line:m<0?null:(0,p.m)(E,m),what:a.what}}function i(e,c){return e.ciJobs().some(({steps:a})=>a.some(({run:E})=>E!==null&&c.test(E)))}function r(e){const c=new WeakMap;
return(a,E)=>{const m=c.get(E)??new Map,T=m.get(a)??e(a,E);return c.set(E,m.set(a,T)),T}}function l(e,c,a){const E=e.filesUnder(c),m=new Set(E.filter(T=>a.test((0,n.bV)(T))).map(n.jt));return m.delete(
c),E.filter(T=>m.size===0||!h(T).some(P=>m.has(P)))}function d(e,c,a){for(const E of h(c)){const m=u(e,E,a);if(m)return m}return null}}),6644:((C,S,t)=>{t.d(S,{$z:()=>f,XN:()=>s,c1:()=>h,dM:()=>p,pD:()=>n});
function n(u,o=i=>i){const i=new Map;for(const r of u){const l=o(r);i.has(l)||i.set(l,r)}return[...i.values()]}function p(u){return[...new Set(u)].filter(o=>o!==null)}function f(u,o){const i=new Map;for(const r of u){
const l=o(r),d=i.get(l);d?d.push(r):i.set(l,[r])}return i}function h(u,o){return[...f(u,o).values()]}function s(u,o){return u.reduce((i,r)=>i+(o(r)??0),0)}}),80144:((C,S,t)=>{t.d(S,{XW:()=>n,jt:()=>p,
pP:()=>f});function n(h){return/^[\w@%+=:,./-]+$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`}function p(h){return typeof h=="string"?h:h.map(n).join(" ")}function f([h,s]){return`${h}=${n(s)}`}}),38005:((C,S,t)=>{
t.d(S,{K:()=>n,O:()=>p});function n(f){return f.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function p(f){return n(f).replaceAll("/","\\/")}}),24307:((C,S,t)=>{t.d(S,{RZ:()=>p,ZU:()=>f,y3:()=>n});function n(h){
const s=new Map;return u=>{let o=s.get(u);return o===void 0&&!s.has(u)&&s.set(u,o=h(u)),o}}function p(h){const s=n(h);return()=>s(void 0)}function f(h,s=2e4){const u=new Map;return o=>{const i=u.get(o);
if(i!==void 0)return i;u.size>=s&&u.clear();const r=h(o);return u.set(Buffer.from(o).toString(),r),r}}}),91933:((C,S,t)=>{t.d(S,{EK:()=>i,UO:()=>u,bV:()=>s,iZ:()=>o,jt:()=>h,uJ:()=>f});var n=t(76760),
p=t.n(n);function f(...r){return n.posix.join(...r).replace(/(.)\/$/,"$1")}function h(r){const l=r.lastIndexOf("/");return l<0?".":r.slice(0,l)}function s(r){return r.slice(r.lastIndexOf("/")+1)}function u(r,l){
return r==="."||l.startsWith(r)&&(l[r.length]??"/")==="/"}function o(r,l){return n.posix.relative(`/${r}`,`/${l}`)||"."}function i(r,l){return u(r,l)||u(l,r)}}),4461:((C,S,t)=>{t.d(S,{CQ:()=>i,S5:()=>u,
TM:()=>h,fL:()=>o,hS:()=>s,wh:()=>f});const n=/[\x00-\x08\x0b-\x1f\x7f]/,p=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function f(r){
return n.test(r)?r.replace(p,"").replace(/\r\n?/g,`
`):r}function h(r){return r.trimStart().split(`
`,1)[0]??""}function s(r,l,d=`${l}s`){return`${String(r).replace(/\B(?=(\d{3})+$)/g,",")} ${r===1?l:d}`}function u(r){if(r<999.5)return`${Math.round(r)} ms`;if(r<59950)return`${Number((r/1e3).toFixed(
1))} s`;const l=Math.round(r/1e3);return`${Math.floor(l/60)} min${l%60?` ${l%60} s`:""}`}function o(r){return`${Math.floor(r*100+1e-9)/100}%`}function i({commit:r,uncommitted:l}){return r===null?"in a\
n earlier run":`on ${r.slice(0,7)}${l?" with uncommitted changes":""}`}}),67978:((C,S,t)=>{t.d(S,{Ev:()=>h,SO:()=>s,U_:()=>f});var n=t(80144),p=t(43228);function f(u,o,i){const[r,l]=typeof i=="string"?
[i,i]:[i("it"),i("them")],d=`${u.id} (\`${(0,n.jt)(u.command)}\`) did not run: ${r}`;return{step:u,by:o,why:r,reason:d,sharedReason:l}}function h({tier:u}){return(0,p.lG)(u)||u==="coverage"}function s(u,o){
const i=u.filter(({tier:e})=>e==="coverage"==(o.tier==="coverage")),r=({directory:e,command:c})=>e===o.directory&&(0,n.jt)(c)===(0,n.jt)(o.command),{work:l}=o.profile,d=new Set(i.flatMap(({profile:e})=>e.
work));return i.some(r)||l.length>0&&l.every(e=>d.has(e))}}),28734:((C,S,t)=>{t.d(S,{Problem:()=>f,RS:()=>p,Uu:()=>n,messageOf:()=>s,ny:()=>h});const n=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATIO\
N_ERROR","RUNTIME_ERROR","BLOCKED"];function p(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class f extends Error{blocker;constructor(o){
super(`${o.cause} ${o.remedy}`),this.blocker=o}}class h extends f{constructor(o,i,r={}){super({cause:o,remedy:i,category:"VALIDATION_ERROR",...r})}}function s(u){return typeof u=="object"&&u!==null&&"\
message"in u?String(u.message):String(u)}}),17141:((C,S,t)=>{t.d(S,{LF:()=>p,Vt:()=>n,yh:()=>h,ze:()=>f});const n={kind:"all"};function p(s,u){return s?.kind===u?s:s&&p(s.within,u)}function f(s){return p(
s,"shard")!==void 0}function h(s){return p(s,"arguments")?"arguments":p(s,"tests")?"failed":p(s,"members")&&"projects"}}),21622:((C,S,t)=>{t.d(S,{m:()=>n,q:()=>p});function n(f,h){let s=1;for(let u=f.
indexOf(`
`);u>=0&&u<h;u=f.indexOf(`
`,u+1))s++;return s}function p(f){return f.replace(/[^\n]/g," ")}}),43228:((C,S,t)=>{t.d(S,{BZ:()=>p,iB:()=>n,lG:()=>f});const n=["typecheck","unit","integration","e2e","coverage","lint","mutation"],p=[
"unit","integration","e2e"];function f(h){return p.includes(h)}}),71716:((C,S,t)=>{t.d(S,{H8:()=>a,IP:()=>E,JN:()=>i,L1:()=>r,N9:()=>d,O$:()=>o,UP:()=>c,UY:()=>l,VC:()=>m,dI:()=>u,os:()=>e,r7:()=>s});
var n=t(73024),p=t.n(n),f=t(76760),h=t.n(f);const s="TIERGATE_OBSERVED_JOB",u="TIERGATE_IN_CONTAINER",o="TIERGATE_HIDDEN_",i="TIERGATE_STARTED",r="steps",l="results",d="started",e="selection",c="outpu\
t.log";function a(T,P){(0,n.mkdirSync)(T,{recursive:!0,mode:457});const v=(0,n.realpathSync)((0,n.mkdtempSync)((0,f.join)(T,P)));return(0,n.chmodSync)(v,457),v}function E(T,P,v){(0,n.writeFileSync)((0,f.
join)(T,P),JSON.stringify(v),{mode:384})}function m(T,P){try{return JSON.parse((0,n.readFileSync)((0,f.join)(T,P),"utf8"))}catch{return null}}}),46495:((C,S,t)=>{t.d(S,{runWrapper:()=>H});var n=t(31421),
p=t(73024),f=t(48161),h=t(76760),s=t(28734),u=t(17141),o=t(69364),i=t(99768),r=t(14176),l=t(54670),d=t(76115),e=t(71716),c=t(73725),a=t(57583),E=t(38362),m=t(80651),T=t(31650);const P={pytest:/\bPYTHONPATH=[^]*\b(pytest|unittest|test)\b/,
exunit:/\bmix +(test|coveralls)/},v=/\b(?:which|whereis|command +-v|type +-[pP])(?: +-\w+)* +["']?(\w[\w.-]*)/g,_=/\b(docker|podman)\b/,$=["NODE_OPTIONS","RUBYOPT","SPEC_OPTS"],B=["GITHUB_ENV","GITHUB\
_OUTPUT","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function x({jobFolder:A,stepFolder:y}){return{attach(I){const g=(0,h.join)(y,e.N9);(0,p.mkdirSync)(g);const R=new Set((0,o.zU)(I.env).flatMap(T.wX)),L=((0,e.
VC)(A,"programs.json")??[]).filter(U=>R.has(U)),W=`[ -n "$${a.gh}" ] || [ ! -w "$${e.JN}" ] ||
  { printf '%s\\0' "$PWD" "\${0##*/}" "$@" >"$${e.JN}/$$.\${0##*/}"; } 2>/dev/null`;return{[e.JN]:g,...(0,c.gf)({name:"started",programs:L,body:W},I)}}}}function j(A,y){return(0,o.zU)(A).filter(I=>I.startsWith(
y))}function z({script:A,directory:y,env:I},g,R){const{assets:L,stepFolder:W}=g,U=E.Oh.filter(({onlyWhenKnown:F,runners:G})=>!F||G.some(k=>P[k]?.test(A))),w=(0,m.$3)([...U,x(g)],{assets:L,scratch:W,results:(0,h.
join)(W,e.UY),directory:y,env:I,scope:R});for(const[,F=""]of A.matchAll(v))for(const G of j(w,W))(0,i.nM)((0,h.join)(G,F));for(const F of[e.UY,e.N9])(0,p.chmodSync)((0,h.join)(W,F),511);const Y=_.test(
A)?$:[];return Object.fromEntries(Object.entries(w).filter(([F])=>!Y.includes(F)))}function X(A,y,{stepFolder:I}){const g=[...j(y,I).map(R=>[R+h.delimiter,""]),...Object.entries(y).flatMap(([R,L])=>L?.
includes(I)?[[L,A[R]??""]]:[])];for(const R of B.flatMap(L=>A[L]??[])){const L=(0,p.readFileSync)(R,"utf8");L.includes(I)&&(0,p.writeFileSync)(R,g.reduce((W,[U,w])=>W.replaceAll(U,()=>w),L))}}var q=t(
58500),rt=t(75228),tt=t(60978);const ot=100,it=4*1024*1024;function ct(){const[A,y]=[(0,p.fstatSync)(1),(0,p.fstatSync)(2)];return A.ino!==0&&A.ino===y.ino&&A.dev===y.dev}function lt(A,y){(0,n.spawn)(
process.execPath,["-e","process.stdin.pipe(process.stdout)"],{stdio:[A,y.fd,"ignore"],detached:!0,windowsHide:!0}).on("error",()=>{}).unref(),A.destroy()}class at{log;merger;streams;bytesAfterExit=null;constructor(y,I){
this.log=I,this.merger=new rt.t(g=>I.write(g)),this.streams=y.map((g,R)=>{const L=R===0?process.stdout:process.stderr,W=(0,tt.c)();return L.on("drain",()=>g.resume()).on("error",()=>g.destroy()),g.on(
"error",()=>{}),g.on("data",U=>{this.bytesAfterExit!==null&&(this.bytesAfterExit+=U.length);const w=(this.bytesAfterExit??1/0)>it;!L.write(U)&&w&&g.pause(),I.fault||this.merger.write(R,W.write(U))}),{
reader:g,outlet:L,closed:new Promise(U=>g.once("close",U))}})}async finish(){this.bytesAfterExit=0;for(const{reader:g}of this.streams)g.resume();const y=Promise.all(this.streams.map(g=>g.closed)),I=(0,q.
setTimeout)(ot,null,{ref:!1}).then(()=>(0,q.setImmediate)());await Promise.race([y,I]);for(const{reader:g,outlet:R}of this.streams)R.removeAllListeners("drain"),g.pause(),await new Promise(L=>R.write(
"",L)),!g.destroyed&&(g.read(),lt(g,R));this.merger.finishLine(),this.log.close()}}const V={bash:["--noprofile","--norc","-e","-o","pipefail"],sh:["-e"]},ut=["pwsh","powershell"],ft="$ErrorActionPrefe\
rence = 'stop'",dt="if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }",J="Write `shell: tiergate observe {0}`, or put bash, sh, pwsh or powershell before {0}.";function ht(A){
try{return(0,p.readFileSync)(A,"utf8")}catch{throw new s.ny(`tiergate observe cannot read the script ${A}.`,J)}}function et(A,y,I){const g=`${y}.ps1`,R=process.platform==="win32"?`\r
`:`
`;return(0,p.writeFileSync)(g,[ft,I,dt].join(R)),{program:A,args:["-command",`. '${g.replaceAll("'","''")}'`],script:I,copy:g}}function Q(A,y,I){const g=A.at(-1);if(g===void 0)throw new s.ny("tiergate\
 observe needs a script.",J);const R=ht(g),[L,...W]=A.slice(A[0]==="--"?1:0,-1);if(L===void 0){const U=(w,Y)=>(0,d.Kp)(w,y)?w:Y;return process.platform==="win32"?et(U("pwsh","powershell"),g,R):{program:I?
"sh":U("bash","sh"),args:["-e",g],script:R}}if(A[0]==="--"||W.length>0)return{program:L,args:[...W,g],script:R};if(ut.includes(L))return et(L,g,R);if(!Object.hasOwn(V,L))throw new s.ny(`tiergate obser\
ve does not know the shell "${L}".`,J);return{program:L,args:[...V[L]??[],g],script:R}}const nt=1024**3,Z=process.platform==="win32"?["SIGINT","SIGBREAK"]:["SIGINT","SIGTERM","SIGHUP","SIGQUIT"];function Et(){
const A=Object.entries(process.env).filter(([y])=>y!==e.r7&&y!==e.dI).map(([y,I])=>[y.startsWith(e.O$)?y.slice(e.O$.length):y,I]);return Object.fromEntries(A)}function O(A){try{return A()}catch{return null}}
function D(A){const y=I=>process.platform!=="win32"&&A.kill(I);for(const I of Z)process.on(I,y);return new Promise((I,g)=>{A.once("error",g).once("exit",(R,L)=>I({exitCode:R,signal:L}))}).finally(()=>Z.
forEach(I=>process.off(I,y)))}function M(A,y){const I=process.env[e.r7];if(!I)return null;const g=(0,e.H8)((0,h.join)(I,e.L1),`${Date.now()}-`);return(0,e.IP)(g,"start.json",A),{assets:y,jobFolder:I,stepFolder:g}}
async function N(A,{jobFolder:y,stepFolder:I},g){const R=(0,h.join)(y,e.os);return(0,p.existsSync)(R)?g(A,R,(0,h.join)(I,e.os)).catch(()=>u.Vt):u.Vt}async function K(A,y,I,g){const R=await N(y,I,g),L=O(
()=>z(y,I,R))??{},W=new r.$((0,h.join)(I.stepFolder,e.UP),nt),U=O(()=>(0,l.k)(!1)),[w="pipe",Y="pipe"]=U?.writers??[],F=performance.now(),G=A(L,["inherit",w,O(ct)?w:Y]);U?.closeWriters();const k=new at(
U?.readers??[G.stdout,G.stderr],W),st=await D(G),_t=performance.now()-F;return await k.finish(),O(()=>X(y.env,L,I)),O(()=>(0,e.IP)(I.stepFolder,"end.json",{...st,durationMs:_t,logFault:W.fault})),st}async function b(A,y,I){
const g={env:Et(),directory:process.cwd()},{program:R,args:L,script:W,copy:U}=Q(A,g,e.dI in process.env);try{const w=(0,d.Kp)(R,g);if(!w)throw new s.ny((0,d.yX)(R,g),"Install it, or name another shell\
.");const Y=(k,st)=>(0,n.spawn)(w,L,{env:(0,o.sO)(g.env,k),stdio:st}),F={script:W,...g},G=O(()=>M(F,y));return await(G?K(Y,F,G,I):D(Y({},"inherit")))}finally{U&&(0,i.hW)(U)}}async function H(A,y,I){try{
const{exitCode:g,signal:R}=await b(A,y,I);process.exitCode=g??128+f.constants.signals[R],R&&process.once("exit",()=>process.kill(process.pid,R))}catch(g){const R=g instanceof s.Problem?g.blocker:null;
process.stderr.write(`${R?`${R.cause} ${R.remedy}`:(0,s.messageOf)(g)}
`),process.exitCode=2}}}),80651:((C,S,t)=>{t.d(S,{$3:()=>r,Vh:()=>i,wr:()=>o});var n=t(73024),p=t.n(n),f=t(76760),h=t.n(f),s=t(57583),u=t(38362);function o({files:l}){return l.filter(({runner:d})=>u.Oh.
some(({runners:e})=>e.includes(d))).length}function i(l){(0,n.mkdirSync)(l,{recursive:!0});const d=(0,n.readdirSync)(l).map(T=>({runner:T.split(".",1)[0]??"",path:(0,f.join)(l,T),stat:(0,n.statSync)((0,f.
join)(l,T))})).filter(({stat:T})=>T.isFile()).sort((T,P)=>T.stat.mtimeMs-P.stat.mtimeMs),e=d.filter(({path:T})=>T.endsWith(s.v6)),c=d.filter(({path:T})=>!T.endsWith(s.v6)),a=c.filter(({stat:T})=>T.size===
0).map(({runner:T})=>T),E=c.filter(({stat:T})=>T.size>0),m=E.filter(({path:T})=>T.endsWith(s.nQ));return{files:E.filter(T=>!m.includes(T)),silent:a,spares:m,exitRecords:e}}function r(l,d){const e={[s.
gh]:void 0};(0,n.mkdirSync)(d.results,{recursive:!0});for(const[c,a]of l.entries()){const E=(0,f.join)(d.scratch,String(c));(0,n.mkdirSync)(E),Object.assign(e,a.attach({...d,scratch:E,env:{...d.env,...e}}))}
return e}}),69364:((C,S,t)=>{t.d(S,{bv:()=>p,d3:()=>u,or:()=>n,sO:()=>f,zU:()=>s});function n(o,i,r=process.platform){return r!=="win32"?i:Object.keys(o).find(l=>l.toUpperCase()===i.toUpperCase())??i}
function p(o,i,r=process.platform){return o[n(o,i,r)]}function f(o,i,r=process.platform){const l={...o};for(const[d,e]of Object.entries(i)){const c=n(l,d,r);e===void 0?delete l[c]:l[c]=e}return l}function h(o){
return o==="win32"?";":":"}function s(o,i=process.platform){const r=(p(o,"PATH",i)??"").split(h(i)).filter(Boolean);return i==="win32"?r.map(l=>l.replaceAll('"',"")):r}function u(o,i,r=process.platform){
if(i.length===0)return o;const l=[...i,p(o,"PATH",r)].filter(Boolean).join(h(r));return f(o,{PATH:l},r)}}),31650:((C,S,t)=>{t.d(S,{EW:()=>s,gZ:()=>h,on:()=>o,wX:()=>u});var n=t(73024),p=t.n(n),f=t(36290);
const h=8*1024*1024;function s(i){try{const r=(0,n.statSync)(i,{throwIfNoEntry:!1});return r?.isFile()&&r.size<=h?(0,f.g7)((0,n.readFileSync)(i)):null}catch{return null}}function u(i){try{return(0,n.readdirSync)(
i)}catch{return[]}}function o(i,r,l){const d=(0,n.statSync)(i,{throwIfNoEntry:!1});if(!d?.isFile())return"";const[e,c]=[Buffer.alloc(r),(0,n.openSync)(i,"r")];try{const a=l==="start"?0:Math.max(0,d.size-
r);return e.toString("utf8",0,(0,n.readSync)(c,e,{position:a}))}finally{(0,n.closeSync)(c)}}}),99768:((C,S,t)=>{t.d(S,{b$:()=>r,hW:()=>o,mo:()=>s,nM:()=>u,uP:()=>l});var n=t(73024),p=t.n(n),f=t(76760),
h=t.n(f);function s(d,e){(0,n.mkdirSync)(e,{recursive:!0});for(const c of(0,n.readdirSync)(d,{withFileTypes:!0}))(c.isDirectory()?s:n.copyFileSync)((0,f.join)(d,c.name),(0,f.join)(e,c.name))}function u(d){
try{(0,n.unlinkSync)(d)}catch(e){if(e.code!=="ENOENT")throw e}}function o(d){try{if(!(0,n.lstatSync)(d).isDirectory())return(0,n.unlinkSync)(d);for(const e of(0,n.readdirSync)(d))o((0,f.join)(d,e));(0,n.
rmdirSync)(d)}catch{}}const i=1024*1024;function r(d){return["ENOSPC","EDQUOT"].includes(d?.code??"")}function l(d){try{const{blocks:e,bavail:c,bsize:a}=(0,n.statfsSync)(d);return e>0&&c*a<i}catch{return!1}}}),
16123:((C,S,t)=>{t.d(S,{$6:()=>s,Zd:()=>o,af:()=>f,b6:()=>l,bI:()=>n,c3:()=>i,fK:()=>p,gT:()=>h,i1:()=>u,rl:()=>d,tI:()=>r});function n(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function p(e,...c){
return c.reduce((a,E)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,E)?a[E]:void 0,e)}function f(e,...c){const a=p(e,...c);return n(a)?a:{}}function h(e,...c){const a=p(e,...c);return Array.isArray(a)?
a:a==null?[]:[a]}function s(e,...c){const a=p(e,...c);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):typeof a=="string"?a:null}function u(e,...c){return h(e,...c).flatMap(
a=>s(a)??[])}function o(e,...c){return Object.fromEntries(Object.entries(f(e,...c)).flatMap(([a,E])=>{const m=s(E);return m===null?[]:[[a,m]]}))}function i(e){return Array.isArray(e)?e:[]}function r(e){
return i(e).filter(n)}function l(e){return typeof e=="string"?e:void 0}function d(e){return typeof e=="number"?e:void 0}}),75228:((C,S,t)=>{t.d(S,{t:()=>p});const n=64*1024;class p{sink;held=[];midLine=null;constructor(h){
this.sink=h}write(h,s){const u=this.held[h]??"",i=u.length+s.length>n&&!s.includes(`
`)?s.length:s.lastIndexOf(`
`)+1;this.held[h]=i>0?s.slice(i):u+s,i>0&&this.pass(h,u+s.slice(0,i))}flush(){this.held.splice(0).forEach((h,s)=>this.pass(s,h))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(h,s){if(!s)return;const u=this.midLine!==null&&this.midLine!==h;this.midLine=s.endsWith(`
`)?null:h,this.sink(u?`
${s}`:s)}}}),14176:((C,S,t)=>{t.d(S,{$:()=>a});var n=t(73024),p=t.n(n),f=t(48161),h=t.n(f),s=t(76760),u=t.n(s),o=t(4461),i=t(28734),r=t(99768);const l=1024**3,d=2*l,e=40,c=8*1024;class a{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(m,T=d){this.path=m,this.mostBytes=T,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,n.existsSync)(this.path)?f.devNull:this.path}restore(){const m=this.
descriptor;m===null||(0,n.existsSync)(this.path)||this.attempt(()=>{const T=this.open(),P=Buffer.alloc(64*1024);for(let v=0,_=1;_>0;v+=_)_=(0,n.readSync)(m,P,{position:v}),(0,n.writeFileSync)(T,P.subarray(
0,_));(0,n.closeSync)(m)})}write(m){this.recent=(m.length<c?this.recent+m:m).slice(-c),this.size+=Buffer.byteLength(m),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/l} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,n.writeFileSync)(this.descriptor,m))}tail(){return(0,o.wh)(this.recent).trimEnd().split(`
`).slice(-e).join(`
`)}close(){this.descriptor!==null&&(0,n.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,n.mkdirSync)((0,s.dirname)(this.path),{recursive:!0}),this.descriptor=(0,n.openSync)(this.path,
"w+")}attempt(m){try{this.fault||m()}catch(T){this.fault=(0,r.b$)(T)?(0,i.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,i.messageOf)(T)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((C,S,t)=>{t.d(S,{k:()=>e});var n=t(31421),p=t.n(n),f=t(73024),h=t.n(f),s=t(77030),u=t.n(s),o=t(48161),i=t.n(o),r=t(76760),l=t.n(r),d=t(99768);
function e(c){if(process.platform!=="linux")return null;const a=(0,f.mkdtempSync)((0,r.join)((0,o.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(P=>(0,r.join)(a,P));if((0,n.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const m=E.map(P=>new s.Socket({fd:(0,f.openSync)(P,f.constants.O_RDONLY|f.constants.O_NONBLOCK),writable:!1})),T=E.map(P=>(0,f.
openSync)(P,c?f.constants.O_RDWR:f.constants.O_WRONLY));return{readers:m,writers:T,closeWriters:()=>T.forEach(P=>(0,f.closeSync)(P))}}finally{(0,d.hW)(a)}}}),60978:((C,S,t)=>{t.d(S,{W:()=>P,c:()=>c});
var n=t(4573),p=t.n(n),f=t(46193),h=t.n(f),s=t(58500),u=t.n(s),o=t(95453),i=t(1018),r=t(75228);const l=/[\x80-\xff]+/g,d=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function e(v){
const _=Buffer.from(v,"latin1");return(0,n.isUtf8)(_)?_.toString():(0,o.tA)(_,{defaultEncoding:"windows-1252"})}function c(v=process.platform){if(v!=="win32")return new f.StringDecoder("utf8");let _="";
const $=B=>{const x=_.slice(0,B);return _=_.slice(B),x.replace(l,e)};return{write(B){return _+=B.toString("latin1"),$(_.length-(d.exec(_.slice(-3))?.[0].length??0))},end:()=>$(_.length)}}const a=250,E=16*
1024,m=500,T=4*1024*1024;class P{log;live;logLines=new r.t(_=>this.log.write(_));liveLines=new r.t(_=>this.show(_));sources;closed;passing=null;partialLineTimer=null;waiting=!1;allowance=null;constructor(_,$,B){
this.log=$,this.live=B,this.sources=_.map(x=>this.listenTo(x)),this.closed=Promise.all(_.map(x=>new Promise(j=>x.once("close",j))))}async settle(){this.allowance=T,this.resume();let _;const $=await Promise.
race([this.closed.then(()=>!0),new Promise(B=>_=setTimeout(B,m,!1))]);return clearTimeout(_),await this.passSoon(),$&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:_}of this.sources)_.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(_){const{redactor:$,mask:B}=this.live,x=(0,i.$)(X=>{$.add(X),B(X)}),j={reader:_,requests:x,redaction:$.stream(),unredacted:""},z=c();return _.on("end",()=>j.unredacted+=x.write(
z.end())),_.on("data",X=>{j.unredacted+=x.write(z.write(X)),j.unredacted.length>=E&&_.pause(),this.passSoon()}),_.on("error",()=>_.destroy()),j}passSoon(){return this.passing??=(0,s.setImmediate)().then(
()=>(0,s.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach((_,$)=>this.pass($,this.redacted(_))),this.waiting||this.resume()})}redacted(_){const $=_.unredacted;return _.unredacted="",$&&
_.redaction.write($)}passRest(){for(const _ of this.sources)_.unredacted+=_.requests.end();this.sources.forEach((_,$)=>this.pass($,this.redacted(_)+_.redaction.end()))}pass(_,$){$&&(this.logLines.write(
_,$),this.liveLines&&(this.liveLines.write(_,$),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},a)))}show(_){if(this.allowance!==null&&this.allowance<=0)return;
const $=this.live.output(_);if(this.allowance!==null)this.allowance-=_.length;else if($){this.waiting=!0;for(const{reader:x}of this.sources)x.pause();const B=()=>this.resume();$.then(B,B)}}resume(){this.
waiting=!1;for(const{reader:_}of this.sources)_.resume()}}}),1018:((C,S,t)=>{t.d(S,{$:()=>r});const n=["::add-mask::","##[add-mask]"],p=12,f=/::add-mask::|##\[add-mask\]/i,h=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
s=256*1024,u=64;function o(l){const d=l.lastIndexOf(`
`)+1,e=l.slice(d).search(f);if(e>=0&&l.length-d-e<s)return d+e;for(let c=Math.max(d,l.length-p);c<l.length;c++){const a=l.slice(c).toLowerCase();if(n.some(E=>E.startsWith(a)))return c}return l.length}
function i(l,d,e){return l.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(d)&&!/[\r\n][ \t]*$/.test(e)}function r(l){let d="",e=`
`;const c=E=>E.replace(h,(m,...[T,P,v,_])=>{const $=(e+E.slice(Math.max(0,_-u),_)).slice(-u);if(i(T,P,$))return m;const B=P.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return B&&l(B),$.endsWith(
`
`)?"":v}),a=E=>{const m=d.slice(0,E);d=d.slice(E);const T=c(m);return e=(e+m.slice(-u)).slice(-u),T};return{write:E=>a(o(d+=E)),end:()=>a(d.length)}}}),36290:((C,S,t)=>{t.d(S,{P$:()=>i,cj:()=>l,g7:()=>r});
var n=t(73024),p=t.n(n),f=t(57075),h=t.n(f),s=t(46262),u=t(95453);const o={defaultEncoding:"utf-8",maxBytes:64};function i(d){return(0,s._1)(d,o)}function r(d){const e=(0,u.tA)(d,o);return e.replaceAll(
e.includes(`
`)?`\r
`:"\r",`
`)}function l(d){return(0,f.pipeline)((0,n.createReadStream)(d),new u.HI(o),()=>{})}}),36765:((C,S,t)=>{t.d(S,{A:()=>u});const n=Symbol("singleComment"),p=Symbol("multiComment"),f=()=>"",h=(o,i,r)=>o.
slice(i,r).replace(/[^ \t\r\n]/g," "),s=(o,i)=>{let r=i-1,l=0;for(;o[r]==="\\";)r-=1,l+=1;return!!(l%2)};function u(o,{whitespace:i=!0,trailingCommas:r=!1}={}){if(typeof o!="string")throw new TypeError(
`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof o}\``);const l=i?h:f;let d=!1,e=!1,c=0,a="",E="",m=-1;for(let P=0;P<o.length;P++){const v=o[P],_=o[P+1];if(!e&&v==='"'&&(s(o,P)||(d=
!d)),!d)if(!e&&v+_==="//")a+=o.slice(c,P),c=P,e=n,P++;else if(e===n&&v+_===`\r
`){P++,e=!1,a+=l(o,c,P),c=P;continue}else if(e===n&&v===`
`)e=!1,a+=l(o,c,P),c=P;else if(!e&&v+_==="/*"){a+=o.slice(c,P),c=P,e=p,P++;continue}else if(e===p&&v+_==="*/"){P++,e=!1,a+=l(o,c,P+1),c=P+1;continue}else r&&!e&&(m!==-1?v==="}"||v==="]"?(a+=o.slice(c,
P),E+=l(a,0,1)+a.slice(1),a="",c=P,m=-1):v!==" "&&v!=="	"&&v!=="\r"&&v!==`
`&&(a+=o.slice(c,P),c=P,m=-1):v===","&&(E+=a+o.slice(c,P),a="",c=P,m=P))}const T=e===n?l(o,c):o.slice(c);return E+a+T}})};
