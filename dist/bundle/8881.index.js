export const id=8881,ids=[8881],modules={82656:((H,g,s)=>{s.d(g,{Eh:()=>O,PM:()=>P,Qc:()=>D,gH:()=>T});var f=s(73024),K=s.n(f),h=s(76760),I=s.n(h),a=s(69364);const R=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,
A=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function P({profile:d,options:r,toolPath:u=[]},E){return{variables:{...d.env,...r.env},path:[...d.path.map(i=>(0,h.resolve)(E,i)),...u],
kept:r.requires.env}}function D(d,r,u=process.platform){const E=(r.kept??[]).map(m=>(0,a.or)(d,m,u)),i=Object.fromEntries(Object.entries(d).filter(([m])=>!R.test(m)||E.includes(m))),L={CI:(0,a.bv)(d,"\
CI",u)??"true",...r.variables};return(0,a.d3)((0,a.sO)(i,L,u),r.path,u)}function O(d,{host:r,root:u}){return{env:D(r.env,P(d,u)),directory:(0,h.resolve)(u,d.directory)}}function T(d,r,u=[]){const E=A.
filter(i=>d[i]&&!u.includes(i)).map(i=>[i,(0,h.join)(r,i)]);E.length>0&&(0,f.mkdirSync)(r,{recursive:!0});for(const[,i]of E)(0,f.writeFileSync)(i,"");return Object.fromEntries(E)}}),75228:((H,g,s)=>{s.
d(g,{t:()=>K});const f=64*1024;class K{sink;held=[];midLine=null;constructor(I){this.sink=I}write(I,a){const R=this.held[I]??"",P=R.length+a.length>f&&!a.includes(`
`)?a.length:a.lastIndexOf(`
`)+1;this.held[I]=P>0?a.slice(P):R+a,P>0&&this.pass(I,R+a.slice(0,P))}flush(){this.held.splice(0).forEach((I,a)=>this.pass(a,I))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(I,a){if(!a)return;const R=this.midLine!==null&&this.midLine!==I;this.midLine=a.endsWith(`
`)?null:I,this.sink(R?`
${a}`:a)}}}),14176:((H,g,s)=>{s.d(g,{$:()=>u});var f=s(73024),K=s.n(f),h=s(48161),I=s.n(h),a=s(76760),R=s.n(a),A=s(4461),P=s(28734),D=s(99768);const O=1024**3,T=2*O,d=40,r=8*1024;class u{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(i,L=T){this.path=i,this.mostBytes=L,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,f.existsSync)(this.path)?h.devNull:this.path}restore(){const i=this.
descriptor;i===null||(0,f.existsSync)(this.path)||this.attempt(()=>{const L=this.open(),m=Buffer.alloc(64*1024);for(let e=0,t=1;t>0;e+=t)t=(0,f.readSync)(i,m,{position:e}),(0,f.writeFileSync)(L,m.subarray(
0,t));(0,f.closeSync)(i)})}write(i){this.recent=(i.length<r?this.recent+i:i).slice(-r),this.size+=Buffer.byteLength(i),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/O} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,f.writeFileSync)(this.descriptor,i))}tail(){return(0,A.wh)(this.recent).trimEnd().split(`
`).slice(-d).join(`
`)}close(){this.descriptor!==null&&(0,f.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,f.mkdirSync)((0,a.dirname)(this.path),{recursive:!0}),this.descriptor=(0,f.openSync)(this.path,
"w+")}attempt(i){try{this.fault||i()}catch(L){this.fault=(0,D.b$)(L)?(0,P.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,P.messageOf)(L)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((H,g,s)=>{s.d(g,{k:()=>d});var f=s(31421),K=s.n(f),h=s(73024),I=s.n(h),a=s(77030),R=s.n(a),A=s(48161),P=s.n(A),D=s(76760),O=s.n(D),T=s(99768);
function d(r){if(process.platform!=="linux")return null;const u=(0,h.mkdtempSync)((0,D.join)((0,A.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(m=>(0,D.join)(u,m));if((0,f.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const i=E.map(m=>new a.Socket({fd:(0,h.openSync)(m,h.constants.O_RDONLY|h.constants.O_NONBLOCK),writable:!1})),L=E.map(m=>(0,h.
openSync)(m,r?h.constants.O_RDWR:h.constants.O_WRONLY));return{readers:i,writers:L,closeWriters:()=>L.forEach(m=>(0,h.closeSync)(m))}}finally{(0,T.hW)(u)}}}),60978:((H,g,s)=>{s.d(g,{W:()=>m,c:()=>r});
var f=s(4573),K=s.n(f),h=s(46193),I=s.n(h),a=s(58500),R=s.n(a),A=s(95453),P=s(1018),D=s(75228);const O=/[\x80-\xff]+/g,T=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function d(e){
const t=Buffer.from(e,"latin1");return(0,f.isUtf8)(t)?t.toString():(0,A.tA)(t,{defaultEncoding:"windows-1252"})}function r(e=process.platform){if(e!=="win32")return new h.StringDecoder("utf8");let t="";
const n=p=>{const M=t.slice(0,p);return t=t.slice(p),M.replace(O,d)};return{write(p){return t+=p.toString("latin1"),n(t.length-(T.exec(t.slice(-3))?.[0].length??0))},end:()=>n(t.length)}}const u=250,E=16*
1024,i=500,L=4*1024*1024;class m{log;live;logLines=new D.t(t=>this.log.write(t));liveLines=new D.t(t=>this.show(t));sources;closed;passing=null;partialLineTimer=null;waiting=!1;allowance=null;constructor(t,n,p){
this.log=n,this.live=p,this.sources=t.map(M=>this.listenTo(M)),this.closed=Promise.all(t.map(M=>new Promise(S=>M.once("close",S))))}async settle(){this.allowance=L,this.resume();let t;const n=await Promise.
race([this.closed.then(()=>!0),new Promise(p=>t=setTimeout(p,i,!1))]);return clearTimeout(t),await this.passSoon(),n&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:t}of this.sources)t.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(t){const{redactor:n,mask:p}=this.live,M=(0,P.$)(W=>{n.add(W),p(W)}),S={reader:t,requests:M,redaction:n.stream(),unredacted:""},B=r();return t.on("end",()=>S.unredacted+=M.write(
B.end())),t.on("data",W=>{S.unredacted+=M.write(B.write(W)),S.unredacted.length>=E&&t.pause(),this.passSoon()}),t.on("error",()=>t.destroy()),S}passSoon(){return this.passing??=(0,a.setImmediate)().then(
()=>(0,a.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach((t,n)=>this.pass(n,this.redacted(t))),this.waiting||this.resume()})}redacted(t){const n=t.unredacted;return t.unredacted="",n&&
t.redaction.write(n)}passRest(){for(const t of this.sources)t.unredacted+=t.requests.end();this.sources.forEach((t,n)=>this.pass(n,this.redacted(t)+t.redaction.end()))}pass(t,n){n&&(this.logLines.write(
t,n),this.liveLines&&(this.liveLines.write(t,n),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},u)))}show(t){if(this.allowance!==null&&this.allowance<=0)return;
const n=this.live.output(t);if(this.allowance!==null)this.allowance-=t.length;else if(n){this.waiting=!0;for(const{reader:M}of this.sources)M.pause();const p=()=>this.resume();n.then(p,p)}}resume(){this.
waiting=!1;for(const{reader:t}of this.sources)t.resume()}}}),96252:((H,g,s)=>{s.d(g,{R:()=>Q});var f=s(58500),K=s(71519),h=s(14176),I=s(60978),a=s(77598),R=s(78474),A=s(73024),P=s(80546),D=s.n(P),O=s(
28734),T=s(69364),d=s(31650),r=s(76115);const u=["--noprofile","--norc"],E=["-e","-o","pipefail","-c"],i=new Set(`. : alias builtin case cd command coproc declare echo eval exec exit export false for \
function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/));function L(o,c){const _=c==="win32"?/[^\w@%+=:,./\\ \t-]/:/[^\w@%+=:,./ \t-]/,l=o.split(/[ \t]+/),[C=""]=l;return _.test(o)||C.includes("=")||i.has(C)?null:
l}function m(o){return/\.(exe|com|cmd|bat)$/i.test(o)?!1:/\.(ba)?sh$/i.test(o)||/^#!.*\b(ba|da)?sh\b/.test((0,d.EW)(o)??"")}function e([o,...c],_){if(!o)return{error:"The command is empty."};const l=(0,r.
Kp)(o,_);if(!l)return{error:(0,r.yX)(o,_)};if((_.platform??process.platform)!=="win32"||!m(l))return{file:l,args:c};const C=(0,r.GO)(_);return C?{file:C,args:[l.replaceAll("\\","/"),...c]}:{error:`\`${o}\
\` needs bash, which was not found: install Git for Windows.`}}function t(o,c){const _=(0,r.GO)(c);if(!_)return{error:"This command needs bash, which was not found: install it, or write the command as\
 a list."};const l=/bash(?:\.exe)?$/.test(_)?u:[];return{file:_,args:[...l,...E,o.replaceAll(`\r
`,`
`)]}}function n(o,c){if(typeof o!="string")return e(o,c);const _=L(o.trim(),c.platform??process.platform);return _?e(_,c):t(o,c)}var p=s(54670),M=s(48999),S=s(98943);function B(o,c){return(0,O.messageOf)(
c).includes("ENOENT")?`\`${o}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.`:`\`${o}\` could not be started: ${(0,O.messageOf)(c)}.`}function W(o){return new Promise(
c=>o.once("exit",(_,l)=>c({exitCode:_,signal:l})))}async function j(o){const{command:c,directory:_,env:l,outlivesUs:C=!1,record:G}=o;if(!(0,A.existsSync)(_))return{error:`The directory ${_} does not e\
xist.`};const y=n(c,{env:l,directory:_});if("error"in y)return y;const $=(0,a.randomUUID)();G?.({leader:null,started:null,mark:$});const x=(0,p.k)(C);try{const w=D()(y.file,y.args,{cwd:_,env:(0,T.sO)(
l,{[S.j7]:[l[S.j7],$].filter(Boolean).join(",")}),stdio:["ignore",...x?.writers??["pipe","pipe"]],detached:process.platform!=="win32",windowsHide:!0});if(w.pid===void 0)throw(await(0,R.once)(w,"error"))[0];
const b=x?.readers??[w.stdout,w.stderr],Y={leader:w.pid,started:(0,M.GH)(w.pid),mark:$};return G?.(Y),{tree:Y,readers:b,exited:W(w),abandon:()=>[w,...b].forEach(z=>z.unref())}}catch(w){for(const b of x?.
readers??[])b.destroy();return{error:B(y.file,w)}}finally{x?.closeWriters()}}const F=3e3,N={exitCode:null,signal:null};function v(o,c,_){const l=_&&o.redactor.text(_);return l&&(c.write(`${l}
`),o.output(`${l}
`)),c.close(),{result:{...{...N,timedOut:!1,cancelled:_===null,startError:l,durationMs:0},log:c.readablePath,tail:c.tail()},release:()=>Promise.resolve(),leave:()=>{}}}function U(o,c,{timeoutMs:_,cancel:l}){
return new Promise(C=>{const G=x=>{clearTimeout($),l.removeEventListener("abort",y),C(x)},y=()=>G("cancel"),$=setTimeout(G,Math.min(_,K.Mv),"timeout");l.addEventListener("abort",y),l.aborted&&y(),c.overflowed.
addEventListener("abort",()=>G("overflow")),o.exited.then(()=>G("exit"))})}async function Q(o){const c=new h.$(o.log,o.mostLogBytes);if(o.cancel.aborted)return v(o,c,null);const _=(0,S.Qq)(),l=await j(
o);if("error"in l)return v(o,c,l.error);const C=new I.W(l.readers,c,o),G=Y=>Y>=(o.cancel.aborted?o.patienceOnCancelMs:F),y=await U(l,c,o);y!=="exit"&&await(0,S.a0)(l.tree,G);const $=await Promise.race(
[l.exited,(0,f.setTimeout)(500,N,{ref:!1})]),x=Math.round(_()),w={...$,timedOut:y==="timeout",cancelled:y==="cancel",startError:null},b=await C.settle();return{result:{...w,durationMs:x,log:c.readablePath,
logFault:c.fault,tail:b},async release(Y){await(0,S.Sb)(l.tree,{isOverdue:G,reach:Y}),C.close(),l.abandon()},leave:()=>l.abandon()}}}),98943:((H,g,s)=>{s.d(g,{Qq:()=>m,Sb:()=>u,a0:()=>i,endProcess:()=>L,
j7:()=>D});var f=s(31421),K=s.n(f),h=s(76760),I=s.n(h),a=s(58500),R=s.n(a),A=s(69364),P=s(48999);const D="TIERGATE_PROCESS_MARKS",O=40,T=500;function d(e,t,{reach:n,known:p}){const M=t.find(({pid:v})=>v===
e.leader),S=v=>v.group===e.leader&&v.carries(e.mark),B=M?M.started===e.started:n!=="proven"||t.some(S),W=v=>B&&v.group===e.leader;if(n==="group")return t.filter(W);const j=t.filter(({pid:v,started:U})=>v!==
process.pid&&U>=(e.started??0)),F=v=>p.some(({pid:U,started:Q})=>U===v.pid&&Q===v.started),N=new Set(j.filter(v=>W(v)||F(v)||v.carries(e.mark)));for(const{pid:v}of N)for(const U of j)(U.parent===v||U.
group===v)&&N.add(U);return[...N]}function r(e,t){try{return process.kill(e,t)}catch{return!1}}async function u(e,{isOverdue:t,reach:n}){const p=e.leader===null||!r(-e.leader,0);if(process.platform===
"win32"||n==="group"&&p)return;let M=[];const S=async(B,W)=>{const j=m();let F=!0;do{if(M=d(e,(0,P.$7)(),{reach:n,known:M}),M.length===0)return;const N=new Set(M.map(({pid:v,group:U})=>U===e.leader?-U:
v));if(F||B==="SIGKILL")for(const v of N)r(v,B);F=!1,await(0,a.setTimeout)(O)}while(!W(j()))};await S("SIGTERM",t),M.length>0&&await S("SIGKILL",B=>B>T)}function E(e,t){const n=(0,A.bv)(t,"SystemRoot",
"win32")??"C:\\Windows";return[h.win32.join(n,"System32","taskkill.exe"),["/pid",String(e),"/T","/F"]]}async function i(e,t){if(process.platform==="win32"){const{status:n}=(0,f.spawnSync)(...E(e.leader,
process.env),{windowsHide:!0});n!==0&&r(e.leader,"SIGKILL");return}await u(e,{isOverdue:t,reach:"tree"}),r(-e.leader,"SIGKILL")}async function L(e,t,n){if((0,P.GH)(e)!==t)return;r(e,"SIGTERM");const p=m();
for(;(0,P.GH)(e)===t;){if(p()>n&&(!r(e,"SIGKILL")||p()>n+T))return;await(0,a.setTimeout)(O)}}function m(){const e=process.uptime();return()=>(process.uptime()-e)*1e3}}),1018:((H,g,s)=>{s.d(g,{$:()=>D});
const f=["::add-mask::","##[add-mask]"],K=12,h=/::add-mask::|##\[add-mask\]/i,I=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,a=256*1024,R=64;function A(O){const T=O.lastIndexOf(`
`)+1,d=O.slice(T).search(h);if(d>=0&&O.length-T-d<a)return T+d;for(let r=Math.max(T,O.length-K);r<O.length;r++){const u=O.slice(r).toLowerCase();if(f.some(E=>E.startsWith(u)))return r}return O.length}
function P(O,T,d){return O.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(T)&&!/[\r\n][ \t]*$/.test(d)}function D(O){let T="",d=`
`;const r=E=>E.replace(I,(i,...[L,m,e,t])=>{const n=(d+E.slice(Math.max(0,t-R),t)).slice(-R);if(P(L,m,n))return i;const p=m.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return p&&O(p),n.endsWith(
`
`)?"":e}),u=E=>{const i=T.slice(0,E);T=T.slice(E);const L=r(i);return d=(d+i.slice(-R)).slice(-R),L};return{write:E=>u(A(T+=E)),end:()=>u(T.length)}}})};
