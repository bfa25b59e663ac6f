"use strict";exports.id=8881,exports.ids=[8881],exports.modules={82656:((j,A,t)=>{t.d(A,{Eh:()=>p,PM:()=>L,Qc:()=>g,gH:()=>O});var f=t(73024),G=t.n(f),h=t(76760),D=t.n(h),i=t(69364);const S=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,
C=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function L({profile:d,options:n,toolPath:u=[]},E){return{variables:{...d.env,...n.env},path:[...d.path.map(o=>(0,h.resolve)(E,o)),...u],
kept:n.requires.env}}function g(d,n,u=process.platform){const E=(n.kept??[]).map(T=>(0,i.or)(d,T,u)),o=Object.fromEntries(Object.entries(d).filter(([T])=>!S.test(T)||E.includes(T))),R={CI:(0,i.bv)(d,"\
CI",u)??"true",...n.variables};return(0,i.d3)((0,i.sO)(o,R,u),n.path,u)}function p(d,{host:n,root:u}){return{env:g(n.env,L(d,u)),directory:(0,h.resolve)(u,d.directory)}}function O(d,n,u=[]){const E=C.
filter(o=>d[o]&&!u.includes(o)).map(o=>[o,(0,h.join)(n,o)]);E.length>0&&(0,f.mkdirSync)(n,{recursive:!0});for(const[,o]of E)(0,f.writeFileSync)(o,"");return Object.fromEntries(E)}}),75228:((j,A,t)=>{t.
d(A,{t:()=>G});const f=64*1024;class G{sink;held=[];midLine=null;constructor(D){this.sink=D}write(D,i){const S=this.held[D]??"",L=S.length+i.length>f&&!i.includes(`
`)?i.length:i.lastIndexOf(`
`)+1;this.held[D]=L>0?i.slice(L):S+i,L>0&&this.pass(D,S+i.slice(0,L))}flush(){this.held.splice(0).forEach((D,i)=>this.pass(i,D))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(D,i){if(!i)return;const S=this.midLine!==null&&this.midLine!==D;this.midLine=i.endsWith(`
`)?null:D,this.sink(S?`
${i}`:i)}}}),14176:((j,A,t)=>{t.d(A,{$:()=>u});var f=t(73024),G=t.n(f),h=t(48161),D=t.n(h),i=t(76760),S=t.n(i),C=t(4461),L=t(28734),g=t(99768);const p=1024**3,O=2*p,d=40,n=8*1024;class u{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(o,R=O){this.path=o,this.mostBytes=R,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,f.existsSync)(this.path)?h.devNull:this.path}restore(){const o=this.
descriptor;o===null||(0,f.existsSync)(this.path)||this.attempt(()=>{const R=this.open(),T=Buffer.alloc(64*1024);for(let r=0,m=1;m>0;r+=m)m=(0,f.readSync)(o,T,{position:r}),(0,f.writeFileSync)(R,T.subarray(
0,m));(0,f.closeSync)(o)})}write(o){this.recent=(o.length<n?this.recent+o:o).slice(-n),this.size+=Buffer.byteLength(o),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/p} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,f.writeFileSync)(this.descriptor,o))}tail(){return(0,C.wh)(this.recent).trimEnd().split(`
`).slice(-d).join(`
`)}close(){this.descriptor!==null&&(0,f.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,f.mkdirSync)((0,i.dirname)(this.path),{recursive:!0}),this.descriptor=(0,f.openSync)(this.path,
"w+")}attempt(o){try{this.fault||o()}catch(R){this.fault=(0,g.b$)(R)?(0,L.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,L.messageOf)(R)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((j,A,t)=>{t.d(A,{k:()=>d});var f=t(31421),G=t.n(f),h=t(73024),D=t.n(h),i=t(77030),S=t.n(i),C=t(48161),L=t.n(C),g=t(76760),p=t.n(g),O=t(99768);
function d(n){if(process.platform!=="linux")return null;const u=(0,h.mkdtempSync)((0,g.join)((0,C.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(T=>(0,g.join)(u,T));if((0,f.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const o=E.map(T=>new i.Socket({fd:(0,h.openSync)(T,h.constants.O_RDONLY|h.constants.O_NONBLOCK),writable:!1})),R=E.map(T=>(0,h.
openSync)(T,n?h.constants.O_RDWR:h.constants.O_WRONLY));return{readers:o,writers:R,closeWriters:()=>R.forEach(T=>(0,h.closeSync)(T))}}finally{(0,O.hW)(u)}}}),60978:((j,A,t)=>{t.d(A,{W:()=>m,c:()=>n});
var f=t(4573),G=t.n(f),h=t(46193),D=t.n(h),i=t(58500),S=t.n(i),C=t(95453),L=t(1018),g=t(75228);const p=/[\x80-\xff]+/g,O=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function d(P){
const s=Buffer.from(P,"latin1");return(0,f.isUtf8)(s)?s.toString():(0,C.tA)(s,{defaultEncoding:"windows-1252"})}function n(P=process.platform){if(P!=="win32")return new h.StringDecoder("utf8");let s="";
const a=M=>{const I=s.slice(0,M);return s=s.slice(M),I.replace(p,d)};return{write(M){return s+=M.toString("latin1"),a(s.length-(O.exec(s.slice(-3))?.[0].length??0))},end:()=>a(s.length)}}const u=250,E=64,
o=200,R=16*1024,T=500,r=4*1024*1024;class m{log;live;logLines=new g.t(s=>this.log.write(s));liveLines=new g.t(s=>this.show(s));sources;closed;passing=null;partialLineTimer=null;progressTimer=null;waiting=!1;allowance=null;constructor(s,a,M){
this.log=a,this.live=M,this.sources=s.map(I=>this.listenTo(I)),this.closed=Promise.all(s.map(I=>new Promise(U=>I.once("close",U))))}async settle(){this.allowance=r,this.resume();let s;const a=await Promise.
race([this.closed.then(()=>!0),new Promise(M=>s=setTimeout(M,T,!1))]);return clearTimeout(s),await this.passSoon(),a&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:s}of this.sources)s.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(s){const{redactor:a,mask:M}=this.live,I=(0,L.$)(y=>{a.add(y),M(y)}),U={reader:s,requests:I,redaction:a.stream(),unredacted:""},x=n();return s.on("end",()=>U.unredacted+=I.write(
x.end())),s.on("data",y=>{U.unredacted+=I.write(x.write(y)),U.unredacted.length>=R&&s.pause(),y.length<E&&!y.includes(`
`)?this.passLater():this.passSoon()}),s.on("error",()=>s.destroy()),U}passSoon(){return this.passing??=(0,i.setImmediate)().then(()=>(0,i.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach(
(s,a)=>this.pass(a,this.redacted(s))),this.waiting||this.resume()})}passLater(){this.progressTimer??=setTimeout(()=>{this.progressTimer=null,this.passSoon()},o).unref()}redacted(s){const a=s.unredacted;
return s.unredacted="",a&&s.redaction.write(a)}passRest(){for(const s of this.sources)s.unredacted+=s.requests.end();this.sources.forEach((s,a)=>this.pass(a,this.redacted(s)+s.redaction.end()))}pass(s,a){
a&&(this.logLines.write(s,a),this.liveLines&&(this.liveLines.write(s,a),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},u)))}show(s){if(this.allowance!==null&&
this.allowance<=0)return;const a=this.live.output(s);if(this.allowance!==null)this.allowance-=s.length;else if(a){this.waiting=!0;for(const{reader:I}of this.sources)I.pause();const M=()=>this.resume();
a.then(M,M)}}resume(){this.waiting=!1;for(const{reader:s}of this.sources)s.resume()}}}),96252:((j,A,t)=>{t.d(A,{R:()=>Q});var f=t(58500),G=t(71519),h=t(14176),D=t(60978),i=t(77598),S=t(78474),C=t(73024),
L=t(80546),g=t.n(L),p=t(28734),O=t(69364),d=t(31650),n=t(76115);const u=["--noprofile","--norc"],E=["-e","-o","pipefail","-c"],o=new Set(`. : alias builtin case cd command coproc declare echo eval exe\
c exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/));function R(e,c){const _=c==="win32"?/[^\w@%+=:,./\\ \t-]/:/[^\w@%+=:,./ \t-]/,l=e.split(/[ \t]+/),[B=""]=l;return _.test(e)||B.includes("=")||o.has(B)?null:
l}function T(e){return/\.(exe|com|cmd|bat)$/i.test(e)?!1:/\.(ba)?sh$/i.test(e)||/^#!.*\b(ba|da)?sh\b/.test((0,d.EW)(e)??"")}function r([e,...c],_){if(!e)return{error:"The command is empty."};const l=(0,n.
Kp)(e,_);if(!l)return{error:(0,n.yX)(e,_)};if((_.platform??process.platform)!=="win32"||!T(l))return{file:l,args:c};const B=(0,n.GO)(_);return B?{file:B,args:[l.replaceAll("\\","/"),...c]}:{error:`\`${e}\
\` needs bash, which was not found: install Git for Windows.`}}function m(e,c){const _=(0,n.GO)(c);if(!_)return{error:"This command needs bash, which was not found: install it, or write the command as\
 a list."};const l=/bash(?:\.exe)?$/.test(_)?u:[];return{file:_,args:[...l,...E,e.replaceAll(`\r
`,`
`)]}}function P(e,c){if(typeof e!="string")return r(e,c);const _=R(e.trim(),c.platform??process.platform);return _?r(_,c):m(e,c)}var s=t(54670),a=t(48999),M=t(98943);function I(e,c){return(0,p.messageOf)(
c).includes("ENOENT")?`\`${e}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.`:`\`${e}\` could not be started: ${(0,p.messageOf)(c)}.`}function U(e){return new Promise(
c=>e.once("exit",(_,l)=>c({exitCode:_,signal:l})))}async function x(e){const{command:c,directory:_,env:l,outlivesUs:B=!1,record:N}=e;if(!(0,C.existsSync)(_))return{error:`The directory ${_} does not e\
xist.`};const w=P(c,{env:l,directory:_});if("error"in w)return w;const F=(0,i.randomUUID)();N?.({leader:null,started:null,mark:F});const $=(0,s.k)(B);try{const K=g()(w.file,w.args,{cwd:_,env:(0,O.sO)(
l,{[M.j7]:[l[M.j7],F].filter(Boolean).join(",")}),stdio:["ignore",...$?.writers??["pipe","pipe"]],detached:process.platform!=="win32",windowsHide:!0});if(K.pid===void 0)throw(await(0,S.once)(K,"error"))[0];
const Y=$?.readers??[K.stdout,K.stderr],b={leader:K.pid,started:(0,a.GH)(K.pid),mark:F};return N?.(b),{tree:b,readers:Y,exited:U(K),abandon:()=>[K,...Y].forEach(z=>z.unref())}}catch(K){for(const Y of $?.
readers??[])Y.destroy();return{error:I(w.file,K)}}finally{$?.closeWriters()}}const y=3e3,H={exitCode:null,signal:null};function v(e,c,_){const l=_&&e.redactor.text(_);return l&&(c.write(`${l}
`),e.output(`${l}
`)),c.close(),{result:{...{...H,timedOut:!1,cancelled:_===null,startError:l,durationMs:0},log:c.readablePath,tail:c.tail()},release:()=>Promise.resolve(),leave:()=>{}}}function W(e,c,{timeoutMs:_,cancel:l}){
return new Promise(B=>{const N=$=>{clearTimeout(F),l.removeEventListener("abort",w),B($)},w=()=>N("cancel"),F=setTimeout(N,Math.min(_,G.Mv),"timeout");l.addEventListener("abort",w),l.aborted&&w(),c.overflowed.
addEventListener("abort",()=>N("overflow")),e.exited.then(()=>N("exit"))})}async function Q(e){const c=new h.$(e.log,e.mostLogBytes);if(e.cancel.aborted)return v(e,c,null);const _=(0,M.Qq)(),l=await x(
e);if("error"in l)return v(e,c,l.error);const B=new D.W(l.readers,c,e),N=b=>b>=(e.cancel.aborted?e.patienceOnCancelMs:y),w=await W(l,c,e);w!=="exit"&&await(0,M.a0)(l.tree,N);const F=await Promise.race(
[l.exited,(0,f.setTimeout)(500,H,{ref:!1})]),$=Math.round(_()),K={...F,timedOut:w==="timeout",cancelled:w==="cancel",startError:null},Y=await B.settle();return{result:{...K,durationMs:$,log:c.readablePath,
logFault:c.fault,tail:Y},async release(b){await(0,M.Sb)(l.tree,{isOverdue:N,reach:b}),B.close(),l.abandon()},leave:()=>l.abandon()}}}),98943:((j,A,t)=>{t.d(A,{Qq:()=>T,Sb:()=>u,a0:()=>o,endProcess:()=>R,
j7:()=>g});var f=t(31421),G=t.n(f),h=t(76760),D=t.n(h),i=t(58500),S=t.n(i),C=t(69364),L=t(48999);const g="TIERGATE_PROCESS_MARKS",p=40,O=500;function d(r,m,{reach:P,known:s}){const a=m.find(({pid:v})=>v===
r.leader),M=v=>v.group===r.leader&&v.carries(r.mark),I=a?a.started===r.started:P!=="proven"||m.some(M),U=v=>I&&v.group===r.leader;if(P==="group")return m.filter(U);const x=m.filter(({pid:v,started:W})=>v!==
process.pid&&W>=(r.started??0)),y=v=>s.some(({pid:W,started:Q})=>W===v.pid&&Q===v.started),H=new Set(x.filter(v=>U(v)||y(v)||v.carries(r.mark)));for(const{pid:v}of H)for(const W of x)(W.parent===v||W.
group===v)&&H.add(W);return[...H]}function n(r,m){try{return process.kill(r,m)}catch{return!1}}async function u(r,{isOverdue:m,reach:P}){const s=r.leader===null||!n(-r.leader,0);if(process.platform===
"win32"||P==="group"&&s)return;let a=[];const M=async(I,U)=>{const x=T();let y=!0;do{if(a=d(r,(0,L.$7)(),{reach:P,known:a}),a.length===0)return;const H=new Set(a.map(({pid:v,group:W})=>W===r.leader?-W:
v));if(y||I==="SIGKILL")for(const v of H)n(v,I);y=!1,await(0,i.setTimeout)(p)}while(!U(x()))};await M("SIGTERM",m),a.length>0&&await M("SIGKILL",I=>I>O)}function E(r,m){const P=(0,C.bv)(m,"SystemRoot",
"win32")??"C:\\Windows";return[h.win32.join(P,"System32","taskkill.exe"),["/pid",String(r),"/T","/F"]]}async function o(r,m){if(process.platform==="win32"){const{status:P}=(0,f.spawnSync)(...E(r.leader,
process.env),{windowsHide:!0});P!==0&&n(r.leader,"SIGKILL");return}await u(r,{isOverdue:m,reach:"tree"}),n(-r.leader,"SIGKILL")}async function R(r,m,P){if((0,L.GH)(r)!==m)return;n(r,"SIGTERM");const s=T();
for(;(0,L.GH)(r)===m;){if(s()>P&&(!n(r,"SIGKILL")||s()>P+O))return;await(0,i.setTimeout)(p)}}function T(){const r=process.uptime();return()=>(process.uptime()-r)*1e3}}),1018:((j,A,t)=>{t.d(A,{$:()=>g});
const f=["::add-mask::","##[add-mask]"],G=12,h=/::add-mask::|##\[add-mask\]/i,D=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,i=256*1024,S=64;function C(p){const O=p.lastIndexOf(`
`)+1,d=p.slice(O).search(h);if(d>=0&&p.length-O-d<i)return O+d;for(let n=Math.max(O,p.length-G);n<p.length;n++){const u=p.slice(n).toLowerCase();if(f.some(E=>E.startsWith(u)))return n}return p.length}
function L(p,O,d){return p.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(O)&&!/[\r\n][ \t]*$/.test(d)}function g(p){let O="",d=`
`;const n=E=>E.replace(D,(o,...[R,T,r,m])=>{const P=(d+E.slice(Math.max(0,m-S),m)).slice(-S);if(L(R,T,P))return o;const s=T.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return s&&p(s),P.endsWith(
`
`)?"":r}),u=E=>{const o=O.slice(0,E);O=O.slice(E);const R=n(o);return d=(d+o.slice(-S)).slice(-S),R};return{write:E=>u(C(O+=E)),end:()=>u(O.length)}}})};
