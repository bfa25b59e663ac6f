export const id=8400,ids=[8400],modules={82656:((X,B,r)=>{r.d(B,{Eh:()=>U,PM:()=>O,Qc:()=>A,gH:()=>m});var L=r(73024),Y=r.n(L),a=r(76760),F=r.n(a),v=r(69364);const N=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,
P=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function O({profile:d,options:c,toolPath:f=[]},S){return{variables:{...d.env,...c.env},path:[...d.path.map(p=>(0,a.resolve)(S,p)),...f],
kept:c.requires.env}}function A(d,c,f=process.platform){const S=(c.kept??[]).map(I=>(0,v.or)(d,I,f)),p=Object.fromEntries(Object.entries(d).filter(([I])=>!N.test(I)||S.includes(I))),G={CI:(0,v.bv)(d,"\
CI",f)??"true",...c.variables};return(0,v.d3)((0,v.sO)(p,G,f),c.path,f)}function U(d,{host:c,root:f}){return{env:A(c.env,O(d,f)),directory:(0,a.resolve)(f,d.directory)}}function m(d,c,f=[]){const S=P.
filter(p=>d[p]&&!f.includes(p)).map(p=>[p,(0,a.join)(c,p)]);S.length>0&&(0,L.mkdirSync)(c,{recursive:!0});for(const[,p]of S)(0,L.writeFileSync)(p,"");return Object.fromEntries(S)}}),13457:((X,B,r)=>{r.
d(B,{R:()=>yt});var L=r(58500),Y=r(71519),a=r(73024),F=r(48161),v=r(76760),N=r(4461),P=r(28734),O=r(99768);const A=1024**3,U=2*A,m=40,d=8*1024;class c{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(t,e=U){this.path=t,this.mostBytes=e,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,a.existsSync)(this.path)?F.devNull:this.path}restore(){const t=this.
descriptor;t===null||(0,a.existsSync)(this.path)||this.attempt(()=>{const e=this.open(),s=Buffer.alloc(64*1024);for(let i=0,o=1;o>0;i+=o)o=(0,a.readSync)(t,s,{position:i}),(0,a.writeFileSync)(e,s.subarray(
0,o));(0,a.closeSync)(t)})}write(t){this.recent=(t.length<d?this.recent+t:t).slice(-d),this.size+=Buffer.byteLength(t),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/A} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,a.writeFileSync)(this.descriptor,t))}tail(){return(0,N.wh)(this.recent).trimEnd().split(`
`).slice(-m).join(`
`)}close(){this.descriptor!==null&&(0,a.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,a.mkdirSync)((0,v.dirname)(this.path),{recursive:!0}),this.descriptor=(0,a.openSync)(this.path,
"w+")}attempt(t){try{this.fault||t()}catch(e){this.fault=(0,O.b$)(e)?(0,P.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,P.messageOf)(e)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}var f=r(4573),S=r(46193),p=r(95453);const G=["::add-mask::","##[add-mask]"],I=12,l=/::add-mask::|##\[add-mask\]/i,E=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
g=256*1024,R=64;function _(n){const t=n.lastIndexOf(`
`)+1,e=n.slice(t).search(l);if(e>=0&&n.length-t-e<g)return t+e;for(let s=Math.max(t,n.length-I);s<n.length;s++){const i=n.slice(s).toLowerCase();if(G.some(o=>o.startsWith(i)))return s}return n.length}
function b(n,t,e){return n.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(t)&&!/[\r\n][ \t]*$/.test(e)}function x(n){let t="",e=`
`;const s=o=>o.replace(E,(h,...[T,M,w,C])=>{const D=(e+o.slice(Math.max(0,C-R),C)).slice(-R);if(b(T,M,D))return h;const z=M.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return z&&n(z),D.endsWith(
`
`)?"":w}),i=o=>{const h=t.slice(0,o);t=t.slice(o);const T=s(h);return e=(e+h.slice(-R)).slice(-R),T};return{write:o=>i(_(t+=o)),end:()=>i(t.length)}}const H=64*1024;class W{sink;held=[];midLine=null;constructor(t){
this.sink=t}write(t,e){const s=this.held[t]??"",o=s.length+e.length>H&&!e.includes(`
`)?e.length:e.lastIndexOf(`
`)+1;this.held[t]=o>0?e.slice(o):s+e,o>0&&this.pass(t,s+e.slice(0,o))}flush(){this.held.splice(0).forEach((t,e)=>this.pass(e,t))}finishLine(){this.flush(),this.midLine!==null&&this.pass(this.midLine,`\

`)}pass(t,e){if(!e)return;const s=this.midLine!==null&&this.midLine!==t;this.midLine=e.endsWith(`
`)?null:t,this.sink(s?`
${e}`:e)}}const $=/[\x80-\xff]+/g,K=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;function u(n){const t=Buffer.from(n,"latin1");return(0,f.isUtf8)(t)?t.toString():(0,p.tA)(t,{defaultEncoding:"\
windows-1252"})}function y(n=process.platform){if(n!=="win32")return new S.StringDecoder("utf8");let t="";const e=s=>{const i=t.slice(0,s);return t=t.slice(s),i.replace($,u)};return{write(s){return t+=
s.toString("latin1"),e(t.length-(K.exec(t.slice(-3))?.[0].length??0))},end:()=>e(t.length)}}const V=250,q=16*1024,tt=500,et=4*1024*1024;class st{log;live;logLines=new W(t=>this.log.write(t));liveLines=new W(
t=>this.show(t));sources;closed;passing=null;partialLineTimer=null;waiting=!1;allowance=null;constructor(t,e,s){this.log=e,this.live=s,this.sources=t.map(i=>this.listenTo(i)),this.closed=Promise.all(t.
map(i=>new Promise(o=>i.once("close",o))))}async settle(){this.allowance=et,this.resume();let t;const e=await Promise.race([this.closed.then(()=>!0),new Promise(s=>t=setTimeout(s,tt,!1))]);return clearTimeout(
t),await this.passSoon(),e&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader:t}of this.sources)t.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(t){const{redactor:e,mask:s}=this.live,i=x(T=>{e.add(T),s(T)}),o={reader:t,requests:i,redaction:e.stream(),unredacted:""},h=y();return t.on("end",()=>o.unredacted+=i.write(h.end())),
t.on("data",T=>{o.unredacted+=i.write(h.write(T)),o.unredacted.length>=q&&t.pause(),this.passSoon()}),t.on("error",()=>t.destroy()),o}passSoon(){return this.passing??=(0,L.setImmediate)().then(()=>(0,L.
setImmediate)()).then(()=>{this.passing=null,this.sources.forEach((t,e)=>this.pass(e,this.redacted(t))),this.waiting||this.resume()})}redacted(t){const e=t.unredacted;return t.unredacted="",e&&t.redaction.
write(e)}passRest(){for(const t of this.sources)t.unredacted+=t.requests.end();this.sources.forEach((t,e)=>this.pass(e,this.redacted(t)+t.redaction.end()))}pass(t,e){e&&(this.logLines.write(t,e),this.
liveLines&&(this.liveLines.write(t,e),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},V)))}show(t){if(this.allowance!==null&&this.allowance<=0)return;const e=this.
live.output(t);if(this.allowance!==null)this.allowance-=t.length;else if(e){this.waiting=!0;for(const{reader:i}of this.sources)i.pause();const s=()=>this.resume();e.then(s,s)}}resume(){this.waiting=!1;
for(const{reader:t}of this.sources)t.resume()}}var nt=r(77598),rt=r(78474),ot=r(80546),it=r.n(ot),at=r(69364),lt=r(31650),Q=r(76115);const ct=["--noprofile","--norc"],dt=["-e","-o","pipefail","-c"],ut=new Set(
`. : alias builtin case cd command coproc declare echo eval exec exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/));function ft(n,t){const e=t==="win32"?/[^\w@%+=:,./\\ \t-]/:/[^\w@%+=:,./ \t-]/,s=n.split(/[ \t]+/),[i=""]=s;return e.test(n)||i.includes("=")||ut.has(i)?null:
s}function ht(n){return/\.(exe|com|cmd|bat)$/i.test(n)?!1:/\.(ba)?sh$/i.test(n)||/^#!.*\b(ba|da)?sh\b/.test((0,lt.EW)(n)??"")}function Z([n,...t],e){if(!n)return{error:"The command is empty."};const s=(0,Q.
Kp)(n,e);if(!s)return{error:(0,Q.yX)(n,e)};if((e.platform??process.platform)!=="win32"||!ht(s))return{file:s,args:t};const i=(0,Q.GO)(e);return i?{file:i,args:[s.replaceAll("\\","/"),...t]}:{error:`\`${n}\
\` needs bash, which was not found: install Git for Windows.`}}function mt(n,t){const e=(0,Q.GO)(t);if(!e)return{error:"This command needs bash, which was not found: install it, or write the command a\
s a list."};const s=/bash(?:\.exe)?$/.test(e)?ct:[];return{file:e,args:[...s,...dt,n.replaceAll(`\r
`,`
`)]}}function pt(n,t){if(typeof n!="string")return Z(n,t);const e=ft(n.trim(),t.platform??process.platform);return e?Z(e,t):mt(n,t)}var Et=r(31421),Tt=r(77030);function vt(n){if(process.platform!=="li\
nux")return null;const t=(0,a.mkdtempSync)((0,v.join)((0,F.tmpdir)(),"tiergate-pipes-"));try{const e=["stdout","stderr"].map(o=>(0,v.join)(t,o));if((0,Et.spawnSync)("mkfifo",e,{env:{PATH:"/usr/bin:/bi\
n"},stdio:"ignore"}).status!==0)return null;const s=e.map(o=>new Tt.Socket({fd:(0,a.openSync)(o,a.constants.O_RDONLY|a.constants.O_NONBLOCK),writable:!1})),i=e.map(o=>(0,a.openSync)(o,n?a.constants.O_RDWR:
a.constants.O_WRONLY));return{readers:s,writers:i,closeWriters:()=>i.forEach(o=>(0,a.closeSync)(o))}}finally{(0,O.hW)(t)}}var St=r(48999),j=r(98943);function gt(n,t){return(0,P.messageOf)(t).includes(
"ENOENT")?`\`${n}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.`:`\`${n}\` could not be started: ${(0,P.messageOf)(t)}.`}function wt(n){return new Promise(
t=>n.once("exit",(e,s)=>t({exitCode:e,signal:s})))}async function Lt(n){const{command:t,directory:e,env:s,outlivesUs:i=!1,record:o}=n;if(!(0,a.existsSync)(e))return{error:`The directory ${e} does not \
exist.`};const h=pt(t,{env:s,directory:e});if("error"in h)return h;const T=(0,nt.randomUUID)();o?.({leader:null,started:null,mark:T});const M=vt(i);try{const w=it()(h.file,h.args,{cwd:e,env:(0,at.sO)(
s,{[j.j7]:[s[j.j7],T].filter(Boolean).join(",")}),stdio:["ignore",...M?.writers??["pipe","pipe"]],detached:process.platform!=="win32",windowsHide:!0});if(w.pid===void 0)throw(await(0,rt.once)(w,"error"))[0];
const C=M?.readers??[w.stdout,w.stderr],D={leader:w.pid,started:(0,St.GH)(w.pid),mark:T};return o?.(D),{tree:D,readers:C,exited:wt(w),abandon:()=>[w,...C].forEach(z=>z.unref())}}catch(w){for(const C of M?.
readers??[])C.destroy();return{error:gt(h.file,w)}}finally{M?.closeWriters()}}const Ot=3e3,J={exitCode:null,signal:null};function k(n,t,e){const s=e&&n.redactor.text(e);return s&&(t.write(`${s}
`),n.output(`${s}
`)),t.close(),{result:{...{...J,timedOut:!1,cancelled:e===null,startError:s,durationMs:0},log:t.readablePath,tail:t.tail()},release:()=>Promise.resolve(),leave:()=>{}}}function It(n,t,{timeoutMs:e,cancel:s}){
return new Promise(i=>{const o=M=>{clearTimeout(T),s.removeEventListener("abort",h),i(M)},h=()=>o("cancel"),T=setTimeout(o,Math.min(e,Y.Mv),"timeout");s.addEventListener("abort",h),s.aborted&&h(),t.overflowed.
addEventListener("abort",()=>o("overflow")),n.exited.then(()=>o("exit"))})}async function yt(n){const t=new c(n.log,n.mostLogBytes);if(n.cancel.aborted)return k(n,t,null);const e=(0,j.Qq)(),s=await Lt(
n);if("error"in s)return k(n,t,s.error);const i=new st(s.readers,t,n),o=D=>D>=(n.cancel.aborted?n.patienceOnCancelMs:Ot),h=await It(s,t,n);h!=="exit"&&await(0,j.a0)(s.tree,o);const T=await Promise.race(
[s.exited,(0,L.setTimeout)(500,J,{ref:!1})]),M=Math.round(e()),w={...T,timedOut:h==="timeout",cancelled:h==="cancel",startError:null},C=await i.settle();return{result:{...w,durationMs:M,log:t.readablePath,
logFault:t.fault,tail:C},async release(D){await(0,j.Sb)(s.tree,{isOverdue:o,reach:D}),i.close(),s.abandon()},leave:()=>s.abandon()}}}),48999:((X,B,r)=>{r.d(B,{$7:()=>A,GH:()=>U});var L=r(31421),Y=r.n(
L),a=r(73024),F=r.n(a);function v(m,d){try{return(0,a.readFileSync)(`/proc/${m}/${d}`,"latin1")}catch{return""}}function N(m){const d=v(m,"stat"),c=d.slice(d.lastIndexOf(")")+2).split(" ");if(!d||c[0]===
"Z")return[];const f=S=>v(m,"environ").includes(S);return[{pid:m,parent:Number(c[1]),group:Number(c[2]),started:Number(c[19]),carries:f}]}function P(m){return[...m.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].
map(([,c,f,S,p="",G=""])=>({pid:Number(c),parent:Number(f),group:Number(S),started:Date.parse(p),carries:I=>G.includes(I)}))}function O(m){const d=process.platform==="darwin"?"-E":"-e",c=[...m,d,"-ww",
"-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:f}=(0,L.spawnSync)("/bin/ps",c,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return P(f??"")}function A(){return process.platform!=="linux"?
O(["-A"]):(0,a.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(N)}function U(m){if(process.platform==="win32")return null;const[d]=process.platform==="linux"?N(m):O(["-p",String(m)]);
return d?.started??null}}),98943:((X,B,r)=>{r.d(B,{Qq:()=>I,Sb:()=>f,a0:()=>p,endProcess:()=>G,j7:()=>A});var L=r(31421),Y=r.n(L),a=r(76760),F=r.n(a),v=r(58500),N=r.n(v),P=r(69364),O=r(48999);const A="\
TIERGATE_PROCESS_MARKS",U=40,m=500;function d(l,E,{reach:g,known:R}){const _=E.find(({pid:u})=>u===l.leader),b=u=>u.group===l.leader&&u.carries(l.mark),x=_?_.started===l.started:g!=="proven"||E.some(b),
H=u=>x&&u.group===l.leader;if(g==="group")return E.filter(H);const W=E.filter(({pid:u,started:y})=>u!==process.pid&&y>=(l.started??0)),$=u=>R.some(({pid:y,started:V})=>y===u.pid&&V===u.started),K=new Set(
W.filter(u=>H(u)||$(u)||u.carries(l.mark)));for(const{pid:u}of K)for(const y of W)(y.parent===u||y.group===u)&&K.add(y);return[...K]}function c(l,E){try{return process.kill(l,E)}catch{return!1}}async function f(l,{
isOverdue:E,reach:g}){const R=l.leader===null||!c(-l.leader,0);if(process.platform==="win32"||g==="group"&&R)return;let _=[];const b=async(x,H)=>{const W=I();let $=!0;do{if(_=d(l,(0,O.$7)(),{reach:g,known:_}),
_.length===0)return;const K=new Set(_.map(({pid:u,group:y})=>y===l.leader?-y:u));if($||x==="SIGKILL")for(const u of K)c(u,x);$=!1,await(0,v.setTimeout)(U)}while(!H(W()))};await b("SIGTERM",E),_.length>
0&&await b("SIGKILL",x=>x>m)}function S(l,E){const g=(0,P.bv)(E,"SystemRoot","win32")??"C:\\Windows";return[a.win32.join(g,"System32","taskkill.exe"),["/pid",String(l),"/T","/F"]]}async function p(l,E){
if(process.platform==="win32"){const{status:g}=(0,L.spawnSync)(...S(l.leader,process.env),{windowsHide:!0});g!==0&&c(l.leader,"SIGKILL");return}await f(l,{isOverdue:E,reach:"tree"}),c(-l.leader,"SIGKI\
LL")}async function G(l,E,g){if((0,O.GH)(l)!==E)return;c(l,"SIGTERM");const R=I();for(;(0,O.GH)(l)===E;){if(R()>g&&(!c(l,"SIGKILL")||R()>g+m))return;await(0,v.setTimeout)(U)}}function I(){const l=process.
uptime();return()=>(process.uptime()-l)*1e3}})};
