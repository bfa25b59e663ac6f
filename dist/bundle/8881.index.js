"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var z=Object.defineProperty;var V=Object.getOwnPropertyDescriptor;var J=Object.getOwnPropertyNames;var Z=Object.prototype.hasOwnProperty;var k=(U,p)=>{for(var t in p)z(U,t,{get:p[t],enumerable:!0})},q=(U,p,t,c)=>{if(p&&typeof p=="object"||typeof p=="function")for(let C of J(p))!Z.call(U,C)&&C!==t&&z(U,C,{get:()=>p[C],enumerable:!(c=V(p,
C))||c.enumerable});return U};var tt=U=>q(z({},"__esModule",{value:!0}),U);var ot={};k(ot,{id:()=>st,ids:()=>et,modules:()=>nt});module.exports=tt(ot);const st=8881,et=[8881],nt={82656:((U,p,t)=>{t.d(p,{Eh:()=>O,PM:()=>R,Qc:()=>A,gH:()=>v});var c=t(73024),C=t.n(c),h=t(76760),
S=t.n(h),i=t(69364);const g=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,y=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PA\
TH","GITHUB_STEP_SUMMARY"];function R({profile:f,options:n,toolPath:u=[]},E){return{variables:{...f.env,...n.env},path:[...f.path.map(o=>(0,h.resolve)(E,o)),...u],kept:n.requires.env}}function A(f,n,u=process.
platform){const E=(n.kept??[]).map(T=>(0,i.or)(f,T,u)),o=Object.fromEntries(Object.entries(f).filter(([T])=>!g.test(T)||E.includes(T))),I={CI:(0,i.bv)(f,"CI",u)??"true",...n.variables};return(0,i.d3)(
(0,i.sO)(o,I,u),n.path,u)}function O(f,{host:n,root:u}){return{env:A(n.env,R(f,u)),directory:(0,h.resolve)(u,f.directory)}}function v(f,n,u=[]){const E=y.filter(o=>f[o]&&!u.includes(o)).map(o=>[o,(0,h.
join)(n,o)]);E.length>0&&(0,c.mkdirSync)(n,{recursive:!0});for(const[,o]of E)(0,c.writeFileSync)(o,"");return Object.fromEntries(E)}}),75228:((U,p,t)=>{t.d(p,{t:()=>C});const c=64*1024;class C{sink;held=[];midLine=null;constructor(S){
this.sink=S}write(S,i){const g=this.held[S]??"",R=g.length+i.length>c&&!i.includes(`
`)?i.length:i.lastIndexOf(`
`)+1;this.held[S]=R>0?i.slice(R):g+i,R>0&&this.pass(S,g+i.slice(0,R))}flush(){this.held.splice(0).forEach((S,i)=>this.pass(i,S))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(S,i){if(!i)return;const g=this.midLine!==null&&this.midLine!==S;this.midLine=i.endsWith(`
`)?null:S,this.sink(g?`
${i}`:i)}}}),14176:((U,p,t)=>{t.d(p,{$:()=>u});var c=t(73024),C=t.n(c),h=t(48161),S=t.n(h),i=t(76760),g=t.n(i),y=t(4461),R=t(28734),A=t(99768);const O=1024**3,v=2*O,f=40,n=8*1024;class u{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(o,I=v){this.path=o,this.mostBytes=I,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,c.existsSync)(this.path)?h.devNull:this.path}restore(){const o=this.
descriptor;o===null||(0,c.existsSync)(this.path)||this.attempt(()=>{const I=this.open(),T=Buffer.alloc(64*1024);for(let r=0,m=1;m>0;r+=m)m=(0,c.readSync)(o,T,{position:r}),(0,c.writeFileSync)(I,T.subarray(
0,m));(0,c.closeSync)(o)})}write(o){this.recent=(o.length<n?this.recent+o:o).slice(-n),this.size+=Buffer.byteLength(o),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/O} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,c.writeFileSync)(this.descriptor,o))}tail(){return(0,y.wh)(this.recent).trimEnd().split(`
`).slice(-f).join(`
`)}close(){this.descriptor!==null&&(0,c.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,c.mkdirSync)((0,i.dirname)(this.path),{recursive:!0}),this.descriptor=(0,c.openSync)(this.path,
"w+")}attempt(o){try{this.fault||o()}catch(I){this.fault=(0,A.b$)(I)?(0,R.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,R.messageOf)(I)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),54670:((U,p,t)=>{t.d(p,{k:()=>f});var c=t(31421),C=t.n(c),h=t(73024),S=t.n(h),i=t(77030),g=t.n(i),y=t(48161),R=t.n(y),A=t(76760),O=t.n(A),v=t(99768);
function f(n){if(process.platform!=="linux")return null;const u=(0,h.mkdtempSync)((0,A.join)((0,y.tmpdir)(),"tiergate-pipes-"));try{const E=["stdout","stderr"].map(T=>(0,A.join)(u,T));if((0,c.spawnSync)(
"mkfifo",E,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const o=E.map(T=>new i.Socket({fd:(0,h.openSync)(T,h.constants.O_RDONLY|h.constants.O_NONBLOCK),writable:!1})),I=E.map(T=>(0,h.
openSync)(T,n?h.constants.O_RDWR:h.constants.O_WRONLY));return{readers:o,writers:I,closeWriters:()=>I.forEach(T=>(0,h.closeSync)(T))}}finally{(0,v.hW)(u)}}}),60978:((U,p,t)=>{t.d(p,{W:()=>m,c:()=>n});
var c=t(4573),C=t.n(c),h=t(46193),S=t.n(h),i=t(58500),g=t.n(i),y=t(95453),R=t(1018),A=t(75228);const O=/[\x80-\xff]+/g,v=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function f(L){
const s=Buffer.from(L,"latin1");return(0,c.isUtf8)(s)?s.toString():(0,y.tA)(s,{defaultEncoding:"windows-1252"})}function n(L=process.platform){if(L!=="win32")return new h.StringDecoder("utf8");let s="";
const a=P=>{const D=s.slice(0,P);return s=s.slice(P),D.replace(O,f)};return{write(P){return s+=P.toString("latin1"),a(s.length-(v.exec(s.slice(-3))?.[0].length??0))},end:()=>a(s.length)}}const u=250,E=64,
o=200,I=16*1024,T=500,r=4*1024*1024;class m{log;live;logLines=new A.t(s=>this.log.write(s));liveLines=new A.t(s=>this.show(s));sources;closed;passing=null;partialLineTimer=null;progressTimer=null;waiting=!1;allowance=null;constructor(s,a,P){
this.log=a,this.live=P,this.sources=s.map(D=>this.listenTo(D)),this.closed=Promise.all(s.map(D=>new Promise(B=>D.once("close",B))))}async settle(){this.allowance=r,this.resume();let s;const a=await Promise.
race([this.closed.then(()=>!0),new Promise(P=>s=setTimeout(P,T,!1))]);return clearTimeout(s),await this.passSoon(),a&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),
this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:s}of this.sources)s.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(s){const{redactor:a,mask:P}=this.live,D=(0,R.$)(w=>{a.add(w),P(w)}),B={reader:s,requests:D,redaction:a.stream(),unredacted:""},H=n();return s.on("end",()=>B.unredacted+=D.write(
H.end())),s.on("data",w=>{B.unredacted+=D.write(H.write(w)),B.unredacted.length>=I&&s.pause(),w.length<E&&!w.includes(`
`)?this.passLater():this.passSoon()}),s.on("error",()=>s.destroy()),B}passSoon(){return this.passing??=(0,i.setImmediate)().then(()=>(0,i.setImmediate)()).then(()=>{this.passing=null,this.sources.forEach(
(s,a)=>this.pass(a,this.redacted(s))),this.waiting||this.resume()})}passLater(){this.progressTimer??=setTimeout(()=>{this.progressTimer=null,this.passSoon()},o).unref()}redacted(s){const a=s.unredacted;
return s.unredacted="",a&&s.redaction.write(a)}passRest(){for(const s of this.sources)s.unredacted+=s.requests.end();this.sources.forEach((s,a)=>this.pass(a,this.redacted(s)+s.redaction.end()))}pass(s,a){
a&&(this.logLines.write(s,a),this.liveLines&&(this.liveLines.write(s,a),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},u)))}show(s){if(this.allowance!==null&&
this.allowance<=0)return;const a=this.live.output(s);if(this.allowance!==null)this.allowance-=s.length;else if(a){this.waiting=!0;for(const{reader:D}of this.sources)D.pause();const P=()=>this.resume();
a.then(P,P)}}resume(){this.waiting=!1;for(const{reader:s}of this.sources)s.resume()}}}),96252:((U,p,t)=>{t.d(p,{R:()=>Q});var c=t(58500),C=t(71519),h=t(14176),S=t(60978),i=t(77598),g=t(78474),y=t(73024),
R=t(80546),A=t.n(R),O=t(28734),v=t(69364),f=t(31650),n=t(76115);const u=["--noprofile","--norc"],E=["-e","-o","pipefail","-c"],o=new Set(`. : alias builtin case cd command coproc declare echo eval exe\
c exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/));function I(e,d){const _=d==="win32"?/[^\w@%+=:,./\\ \t-]/:/[^\w@%+=:,./ \t-]/,l=e.split(/[ \t]+/),[W=""]=l;return _.test(e)||W.includes("=")||o.has(W)?null:
l}function T(e){return/\.(exe|com|cmd|bat)$/i.test(e)?!1:/\.(ba)?sh$/i.test(e)||/^#!.*\b(ba|da)?sh\b/.test((0,f.EW)(e)??"")}function r([e,...d],_){if(!e)return{error:"The command is empty."};const l=(0,n.
Kp)(e,_);if(!l)return{error:(0,n.yX)(e,_)};if((_.platform??process.platform)!=="win32"||!T(l))return{file:l,args:d};const W=(0,n.GO)(_);return W?{file:W,args:[l.replaceAll("\\","/"),...d]}:{error:`\`${e}\
\` needs bash, which was not found: install Git for Windows.`}}function m(e,d){const _=(0,n.GO)(d);if(!_)return{error:"This command needs bash, which was not found: install it, or write the command as\
 a list."};const l=/bash(?:\.exe)?$/.test(_)?u:[];return{file:_,args:[...l,...E,e.replaceAll(`\r
`,`
`)]}}function L(e,d){if(typeof e!="string")return r(e,d);const _=I(e.trim(),d.platform??process.platform);return _?r(_,d):m(e,d)}var s=t(54670),a=t(48999),P=t(98943);function D(e,d){return(0,O.messageOf)(
d).includes("ENOENT")?`\`${e}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.`:`\`${e}\` could not be started: ${(0,O.messageOf)(d)}.`}function B(e){return new Promise(
d=>e.once("exit",(_,l)=>d({exitCode:_,signal:l})))}async function H(e){const{command:d,directory:_,env:l,outlivesUs:W=!1,record:x}=e;if(!(0,y.existsSync)(_))return{error:`The directory ${_} does not e\
xist.`};const K=L(d,{env:l,directory:_});if("error"in K)return K;const F=(0,i.randomUUID)();x?.({leader:null,started:null,mark:F});const j=(0,s.k)(W);try{const N=A()(K.file,K.args,{cwd:_,env:(0,v.sO)(
l,{[P.j7]:[l[P.j7],F].filter(Boolean).join(",")}),stdio:["ignore",...j?.writers??["pipe","pipe"]],detached:process.platform!=="win32",windowsHide:!0});if(N.pid===void 0)throw(await(0,g.once)(N,"error"))[0];
const Y=j?.readers??[N.stdout,N.stderr],b={leader:N.pid,started:(0,a.GH)(N.pid),mark:F};return x?.(b),{tree:b,readers:Y,exited:B(N),abandon:()=>[N,...Y].forEach(X=>X.unref())}}catch(N){for(const Y of j?.
readers??[])Y.destroy();return{error:D(K.file,N)}}finally{j?.closeWriters()}}const w=3e3,$={exitCode:null,signal:null};function M(e,d,_){const l=_&&e.redactor.text(_);return l&&(d.write(`${l}
`),e.output(`${l}
`)),d.close(),{result:{...{...$,timedOut:!1,cancelled:_===null,startError:l,durationMs:0},log:d.readablePath,tail:d.tail()},release:()=>Promise.resolve(),leave:()=>{}}}function G(e,d,{timeoutMs:_,cancel:l}){
return new Promise(W=>{const x=j=>{clearTimeout(F),l.removeEventListener("abort",K),W(j)},K=()=>x("cancel"),F=setTimeout(x,Math.min(_,C.Mv),"timeout");l.addEventListener("abort",K),l.aborted&&K(),d.overflowed.
addEventListener("abort",()=>x("overflow")),e.exited.then(()=>x("exit"))})}async function Q(e){const d=new h.$(e.log,e.mostLogBytes);if(e.cancel.aborted)return M(e,d,null);const _=(0,P.Qq)(),l=await H(
e);if("error"in l)return M(e,d,l.error);const W=new S.W(l.readers,d,e),x=b=>b>=(e.cancel.aborted?e.patienceOnCancelMs:w),K=await G(l,d,e);K!=="exit"&&await(0,P.a0)(l.tree,x);const F=await Promise.race(
[l.exited,(0,c.setTimeout)(500,$,{ref:!1})]),j=Math.round(_()),N={...F,timedOut:K==="timeout",cancelled:K==="cancel",startError:null},Y=await W.settle();return{result:{...N,durationMs:j,log:d.readablePath,
logFault:d.fault,tail:Y},async release(b){await(0,P.Sb)(l.tree,{isOverdue:x,reach:b}),W.close(),l.abandon()},leave:()=>l.abandon()}}}),98943:((U,p,t)=>{t.d(p,{Qq:()=>T,Sb:()=>u,a0:()=>o,endProcess:()=>I,
j7:()=>A});var c=t(31421),C=t.n(c),h=t(76760),S=t.n(h),i=t(58500),g=t.n(i),y=t(69364),R=t(48999);const A="TIERGATE_PROCESS_MARKS",O=40,v=500;function f(r,m,{reach:L,known:s}){const a=m.find(({pid:M})=>M===
r.leader),P=M=>M.group===r.leader&&M.carries(r.mark),D=a?a.started===r.started:L!=="proven"||m.some(P),B=M=>D&&M.group===r.leader;if(L==="group")return m.filter(B);const H=m.filter(({pid:M,started:G})=>M!==
process.pid&&G>=(r.started??0)),w=M=>s.some(({pid:G,started:Q})=>G===M.pid&&Q===M.started),$=new Set(H.filter(M=>B(M)||w(M)||M.carries(r.mark)));for(const{pid:M}of $)for(const G of H)(G.parent===M||G.
group===M)&&$.add(G);return[...$]}function n(r,m){try{return process.kill(r,m)}catch{return!1}}async function u(r,{isOverdue:m,reach:L}){const s=r.leader===null||!n(-r.leader,0);if(process.platform===
"win32"||L==="group"&&s)return;let a=[];const P=async(D,B)=>{const H=T();let w=!0;do{if(a=f(r,(0,R.$7)(),{reach:L,known:a}),a.length===0)return;const $=new Set(a.map(({pid:M,group:G})=>G===r.leader?-G:
M));if(w||D==="SIGKILL")for(const M of $)n(M,D);w=!1,await(0,i.setTimeout)(O)}while(!B(H()))};await P("SIGTERM",m),a.length>0&&await P("SIGKILL",D=>D>v)}function E(r,m){const L=(0,y.bv)(m,"SystemRoot",
"win32")??"C:\\Windows";return[h.win32.join(L,"System32","taskkill.exe"),["/pid",String(r),"/T","/F"]]}async function o(r,m){if(process.platform==="win32"){const{status:L}=(0,c.spawnSync)(...E(r.leader,
process.env),{windowsHide:!0});L!==0&&n(r.leader,"SIGKILL");return}await u(r,{isOverdue:m,reach:"tree"}),n(-r.leader,"SIGKILL")}async function I(r,m,L){if((0,R.GH)(r)!==m)return;n(r,"SIGTERM");const s=T();
for(;(0,R.GH)(r)===m;){if(s()>L&&(!n(r,"SIGKILL")||s()>L+v))return;await(0,i.setTimeout)(O)}}function T(){const r=process.uptime();return()=>(process.uptime()-r)*1e3}}),1018:((U,p,t)=>{t.d(p,{$:()=>A});
const c=["::add-mask::","##[add-mask]"],C=12,h=/::add-mask::|##\[add-mask\]/i,S=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,i=256*1024,g=64;function y(O){const v=O.lastIndexOf(`
`)+1,f=O.slice(v).search(h);if(f>=0&&O.length-v-f<i)return v+f;for(let n=Math.max(v,O.length-C);n<O.length;n++){const u=O.slice(n).toLowerCase();if(c.some(E=>E.startsWith(u)))return n}return O.length}
function R(O,v,f){return O.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(v)&&!/[\r\n][ \t]*$/.test(f)}function A(O){let v="",f=`
`;const n=E=>E.replace(S,(o,...[I,T,r,m])=>{const L=(f+E.slice(Math.max(0,m-g),m)).slice(-g);if(R(I,T,L))return o;const s=T.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return s&&O(s),L.endsWith(
`
`)?"":r}),u=E=>{const o=v.slice(0,E);v=v.slice(E);const I=n(o);return f=(f+o.slice(-g)).slice(-g),I};return{write:E=>u(y(v+=E)),end:()=>u(v.length)}}})};
