"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var B=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var x=Object.prototype.hasOwnProperty;var F=(I,f)=>{for(var t in f)B(I,t,{get:f[t],enumerable:!0})},H=(I,f,t,r)=>{if(f&&typeof f=="object"||typeof f=="function")for(let M of j(f))!x.call(I,M)&&M!==t&&B(I,M,{get:()=>f[M],enumerable:!(r=w(f,
M))||r.enumerable});return I};var G=I=>H(B({},"__esModule",{value:!0}),I);var V={};F(V,{id:()=>b,ids:()=>X,modules:()=>z});module.exports=G(V);const b=2901,X=[2901,8734,8474],z={80144:((I,f,t)=>{t.d(f,{XW:()=>r,jt:()=>M,pP:()=>d});function r(D){return/^[\w@%+=:,./-]+$/.test(
D)?D:`'${D.replaceAll("'","'\\''")}'`}function M(D){return typeof D=="string"?D:D.map(r).join(" ")}function d([D,P]){return`${D}=${r(P)}`}}),38005:((I,f,t)=>{t.d(f,{K:()=>r,O:()=>M});function r(d){return d.
replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function M(d){return r(d).replaceAll("/","\\/")}}),4461:((I,f,t)=>{t.d(f,{CQ:()=>a,S5:()=>h,TM:()=>D,fL:()=>l,hS:()=>P,wh:()=>d});const r=/[\x00-\x08\x0b-\x1f\x7f]/,
M=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function d(e){return r.test(e)?e.replace(M,"").replace(/\r\n?/g,`
`):e}function D(e){return e.trimStart().split(`
`,1)[0]??""}function P(e,E,u=`${E}s`){return`${String(e).replace(/\B(?=(\d{3})+$)/g,",")} ${e===1?E:u}`}function h(e){if(e<999.5)return`${Math.round(e)} ms`;if(e<59950)return`${Number((e/1e3).toFixed(
1))} s`;const E=Math.round(e/1e3);return`${Math.floor(E/60)} min${E%60?` ${E%60} s`:""}`}function l(e){return`${Math.floor(e*100+1e-9)/100}%`}function a({commit:e,uncommitted:E}){return e===null?"in a\
n earlier run":`on ${e.slice(0,7)}${E?" with uncommitted changes":""}`}}),28734:((I,f,t)=>{t.d(f,{Problem:()=>d,RS:()=>M,Uu:()=>r,messageOf:()=>P,ny:()=>D});const r=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function M(h){return{cause:`The disk is full: ${h}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class d extends Error{blocker;constructor(l){
super(`${l.cause} ${l.remedy}`),this.blocker=l}}class D extends d{constructor(l,a,e={}){super({cause:l,remedy:a,category:"VALIDATION_ERROR",...e})}}function P(h){return typeof h=="object"&&h!==null&&"\
message"in h?String(h.message):String(h)}}),19157:((I,f,t)=>{t.d(f,{Q:()=>p});var r=t(73024),M=t.n(r),d=t(48161),D=t.n(d),P=t(76760),h=t.n(P),l=t(80144),a=t(71519),e=t(91522),E=t(69364),u=t(99768),n=t(
96252),_=t(32783),c=t(82656),o=t(11809);const i=1e3,T=200;function R(A){const s=O=>O.replace(/\$\{TIERGATE_\w+\}|\$TIERGATE_\w+/g,m=>A[m.replace(/\W/g,"")]??m);return Object.fromEntries(Object.entries(
A).map(([O,m])=>[O,s(m)]))}class p{entry;surroundings;env;scratch;directory;unreleased=[];launches=0;constructor(s,O){this.entry=s,this.surroundings=O,this.directory=s.directory,this.scratch=(0,P.join)(
s.folder,"scratch"),(0,r.mkdirSync)(this.scratch,{recursive:!0});const m=R({...s.additions.variables,TIERGATE_SCRATCH:this.scratch});this.env=(0,E.sO)((0,c.Qc)(O.env,{...s.additions,variables:m}),{...(0,c.
gH)(O.env,(0,P.join)(s.folder,"command-files"),s.additions.kept),PWD:s.directory}),O.redactor.addVariables(m),O.journal.put(s)}static open(s,O,m){const{redactor:C}=O,{env:g}=O.host;C.addVariables(s.additions.
variables);const S=Object.entries({...g,...s.additions.variables}).filter(([,v=""])=>C.text(v)==="***").map(([v])=>v),y=(0,r.realpathSync)((0,r.mkdtempSync)((0,P.join)((0,d.tmpdir)(),"tiergate-step-")));
Object.values(s.owed).some(Boolean)||(0,_.tQ)(y);const L=(0,P.join)(O.outputDirectory,"logs");return new p({...s,folder:y,secretNames:S,trees:[],failed:!1},{env:g,redactor:C,mask:v=>O.host.progress.mask(
v),journal:(0,o.PR)(O),logs:L,output:m})}async run(s,O,{cancel:m,extraEnv:C={},directory:g=this.directory}){s==="run"&&await this.release("run");const{redactor:S,mask:y,output:L}=this.surroundings,{timeoutMs:v,
trees:K}=this.entry,N=s!=="setup"&&s!=="run",$=K.some(U=>U.phase==="setup");!m.aborted&&(s!=="run"||$)&&L(S.text(`[${s}] ${(0,l.jt)(O).trim()}
`));const W=await(0,n.R)({command:O,directory:g,env:(0,E.sO)(this.env,C),outlivesUs:s==="setup",log:this.nextLog(s),redactor:S,mask:y,output:L,cancel:m,timeoutMs:N?(0,a._5)(v):v,patienceOnCancelMs:N?T:
i,record:U=>this.note({trees:[...K,{...U,phase:s}]})});return this.unreleased.push({phase:s,process:W}),W.result}async release(s){const O=this.unreleased.filter(({phase:m})=>m===(s??m));this.unreleased=
this.unreleased.filter(m=>!O.includes(m)),await Promise.all(O.map(({phase:m,process:C})=>C.release(m==="setup"?"tree":"group")))}async cleanUp(s){this.entry.owed.teardown||await this.release();const O=await this.
runOwed("teardown",s),m=this.entry.owed.teardown?null:await this.runOwed("verify-teardown",s),C=Object.values(this.entry.owed).some(Boolean);return C?this.leaveRunning():await this.finish(),{teardown:O,
verifyTeardown:m,keptFolder:C||this.entry.failed?this.scratch:null}}async runOwed(s,O){const m=this.entry.owed[s];if(!m)return null;const C=await this.run(s,m,{cancel:O});return C.cancelled||this.note(
{owed:{...this.entry.owed,[s]:null},failed:this.entry.failed||!(0,a.gq)(C)}),C}leaveRunning(){for(const{process:s}of this.unreleased.splice(0))s.leave()}async finish(){await this.release(),this.entry.
failed||(0,u.hW)(this.entry.folder),this.surroundings.journal.remove(this.entry)}nextLog(s){const O=s==="run"?this.launches++:0,m=s==="run"?O>0?`.retry-${O}`:"":`.${s}`;return(0,P.join)(this.surroundings.
logs,`${(0,e.dJ)(this.entry.id)}${m}.log`)}note(s){this.entry={...this.entry,...s},this.surroundings.journal.put(this.entry)}}}),11809:((I,f,t)=>{t.d(f,{CQ:()=>E,PR:()=>n,y:()=>_});var r=t(77598),M=t.
n(r),d=t(73024),D=t.n(d),P=t(48161),h=t.n(P),l=t(76760),a=t.n(l),e=t(99768);class E{file;entries;constructor(o){this.file=o;const i=(0,d.existsSync)(o)?JSON.parse((0,d.readFileSync)(o,"utf8")):[];this.
entries=new Map(i.map(T=>[T.folder,T]))}list(){return[...this.entries.values()]}put(o){this.entries.set(o.folder,o),this.save()}remove(o){this.entries.delete(o.folder),this.save()}save(){try{if(this.entries.
size===0)return(0,e.nM)(this.file);(0,d.writeFileSync)(`${this.file}.new`,JSON.stringify(this.list()),{mode:384}),(0,d.renameSync)(`${this.file}.new`,this.file)}catch{}}}const u=new Map;function n(c){
const o=u.get(c.outputDirectory);if(o?.redactor===c.redactor)return o.journal;const i=new E((0,l.join)((0,P.tmpdir)(),`tiergate-journal-${(0,r.randomUUID)()}.json`));return u.set(c.outputDirectory,{journal:i,
redactor:c.redactor}),c.host.rememberTeardowns(i.file),i}function _(c){return[...u.values()].find(({journal:o})=>o.file===c)?.redactor}}),9826:((I,f,t)=>{t.r(f),t.d(f,{finishTeardowns:()=>u});var r=t(
71519),M=t(28734),d=t(98943),D=t(23244),P=t(11809),h=t(19157);const l=2e3;async function a(n){const _=c=>c>=l;await Promise.all(n.map(c=>(0,d.Sb)(c,{isOverdue:_,reach:"proven"})))}function e(n){return n.
startError?`could not start (${n.startError.replace(/\.$/,"")})`:n.timedOut?"timed out":n.signal?`was ended by ${n.signal}`:`exited with code ${n.exitCode}`}async function E(n,_,{env:c,output:o}){const i=(0,P.
y)(_.file)??D.p.fromEnvironment(c,n.secretNames,[]);await a(n.trees.filter(({phase:s})=>s!=="setup"||!n.owed.teardown));const T=new h.Q(n,{env:c,redactor:i,mask:()=>{},journal:_,logs:n.folder,output:o}),
{teardown:R,verifyTeardown:p,keptFolder:A}=await T.cleanUp(new AbortController().signal);return await a(n.trees),Object.entries({teardown:R,"verify-teardown":p}).flatMap(([s,O])=>O&&!(0,r.gq)(O)?[`The\
 ${s} of ${n.id} ${e(O)}, so something may remain. Its folder is kept: ${A}.`]:[])}async function u(n,_){const c=new P.CQ(n),o=[];for(const i of c.list().reverse()){const T=R=>[`The teardown of ${i.id}\
 could not run: ${(0,M.messageOf)(R)}.`];o.push(...await E(i,c,_).catch(T))}return o}}),69364:((I,f,t)=>{t.d(f,{bv:()=>M,d3:()=>h,or:()=>r,sO:()=>d,zU:()=>P});function r(l,a,e=process.platform){return e!==
"win32"?a:Object.keys(l).find(E=>E.toUpperCase()===a.toUpperCase())??a}function M(l,a,e=process.platform){return l[r(l,a,e)]}function d(l,a,e=process.platform){const E={...l};for(const[u,n]of Object.entries(
a)){const _=r(E,u,e);n===void 0?delete E[_]:E[_]=n}return E}function D(l){return l==="win32"?";":":"}function P(l,a=process.platform){const e=(M(l,"PATH",a)??"").split(D(a)).filter(Boolean);return a===
"win32"?e.map(E=>E.replaceAll('"',"")):e}function h(l,a,e=process.platform){if(a.length===0)return l;const E=[...a,M(l,"PATH",e)].filter(Boolean).join(D(e));return d(l,{PATH:E},e)}}),31650:((I,f,t)=>{
t.d(f,{EW:()=>P,gZ:()=>D,on:()=>l,wX:()=>h});var r=t(73024),M=t.n(r),d=t(36290);const D=8*1024*1024;function P(a){try{const e=(0,r.statSync)(a,{throwIfNoEntry:!1});return e?.isFile()&&e.size<=D?(0,d.g7)(
(0,r.readFileSync)(a)):null}catch{return null}}function h(a){try{return(0,r.readdirSync)(a)}catch{return[]}}function l(a,e,E){const u=(0,r.statSync)(a,{throwIfNoEntry:!1});if(!u?.isFile())return"";const[
n,_]=[Buffer.alloc(e),(0,r.openSync)(a,"r")];try{const c=E==="start"?0:Math.max(0,u.size-e);return n.toString("utf8",0,(0,r.readSync)(_,n,{position:c}))}finally{(0,r.closeSync)(_)}}}),76115:((I,f,t)=>{
t.d(f,{GO:()=>u,Kp:()=>e,yX:()=>E});var r=t(73024),M=t.n(r),d=t(76760),D=t.n(d),P=t(69364);function h(n){try{if(!(0,r.statSync)(n,{throwIfNoEntry:!1})?.isFile())return"missing"}catch{return"missing"}try{
return(0,r.accessSync)(n,r.constants.X_OK),"executable"}catch{return"not-executable"}}function l(n,_){return n.includes("/")||_==="win32"&&n.includes("\\")}function a(n,{env:_,directory:c,platform:o=process.
platform}){const i=l(n,o)?["."]:(0,P.zU)(_,o);if(o!=="win32")return i.map(A=>d.posix.resolve(c,A,n));const R=((0,P.bv)(_,"PATHEXT",o)??".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean).map(
A=>n+A);return[d.win32.extname(n)?[n,...R]:R,[n]].flatMap(A=>i.flatMap(s=>A.map(O=>d.win32.resolve(c,s,O))))}function e(n,_){const{kindOf:c=h,platform:o=process.platform}=_;return o==="win32"&&/^(ba)?sh(\.exe)?$/i.
test(n)?u(_):a(n,_).find(i=>c(i)==="executable")??null}function E(n,_){const{kindOf:c=h,platform:o=process.platform}=_;return a(n,_).some(i=>c(i)==="not-executable")?`\`${n}\` is not executable: give i\
t the permission with \`chmod +x\`.`:/\s/.test(n)?`\`${n}\` was not found: in a list, each argument is an item of its own.`:l(n,o)?`\`${n}\` does not exist.`:`\`${n}\` was not found on PATH.`}function u(n){
const{env:_,platform:c=process.platform}=n,o=A=>A.reduce((s,O)=>s??e(O,n),null);if(c!=="win32")return o(["bash","/bin/bash","sh"]);const i=e("git",n),T=(0,P.bv)(_,"ProgramFiles",c)??"C:\\Program Files",
R=(0,P.zU)(_,c).filter(A=>!/\\(?:system32|windowsapps)\\?$/i.test(A)),p=[...i?[d.win32.join(i,"..","..","bin")]:[],d.win32.join(T,"Git","bin"),...R];return o(p.map(A=>d.win32.join(A,"bash.exe")))}}),48999:((I,f,t)=>{
t.d(f,{$7:()=>e,GH:()=>E});var r=t(31421),M=t.n(r),d=t(73024),D=t.n(d);function P(u,n){try{return(0,d.readFileSync)(`/proc/${u}/${n}`,"latin1")}catch{return""}}function h(u){const n=P(u,"stat"),_=n.slice(
n.lastIndexOf(")")+2).split(" ");if(!n||_[0]==="Z")return[];const c=o=>P(u,"environ").includes(o);return[{pid:u,parent:Number(_[1]),group:Number(_[2]),started:Number(_[19]),carries:c}]}function l(u){return[
...u.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,_,c,o,i="",T=""])=>({pid:Number(_),parent:Number(c),group:Number(o),started:Date.parse(i),carries:R=>T.includes(
R)}))}function a(u){const n=process.platform==="darwin"?"-E":"-e",_=[...u,n,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:c}=(0,r.spawnSync)("/bin/ps",_,{encoding:"utf8",env:{LC_ALL:"C"},
maxBuffer:2**26});return l(c??"")}function e(){return process.platform!=="linux"?a(["-A"]):(0,d.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(h)}function E(u){if(process.platform===
"win32")return null;const[n]=process.platform==="linux"?h(u):a(["-p",String(u)]);return n?.started??null}}),58707:((I,f,t)=>{t.d(f,{Cn:()=>c,IU:()=>a,eh:()=>_});var r=t(38005),M=t(73024),d=t.n(M),D=t(
76760),P=t.n(D);const h=8,l=2048;class a{values=new Set;heads=null;add(i){this.values.add(i),this.heads=null}find(i){const T=[];if(this.values.size===0||i.length<l&&!this.anyHead().test(i))return T;for(const R of this.
values)for(let p=i.indexOf(R);p>=0;p=i.indexOf(R,p+R.length))T.push({start:p,end:p+R.length});return T}unfinishedFrom(i){let T=i.length;for(const R of this.values){const p=R.charAt(0);let A=i.indexOf(
p,i.length-R.length+1);for(;A>=0&&!R.startsWith(i.slice(A));)A=i.indexOf(p,A+1);A>=0&&(T=Math.min(T,A))}return T}anyHead(){const i=T=>(0,r.K)(T.slice(0,h));return this.heads??=new RegExp([...this.values].
map(i).join("|"))}}const e=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,E=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,
u=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,n=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function _(o){const i=o.toUpperCase().replace(/[-.]/g,"_");return(e.test(i)||E.test(i))&&!u.test(i)}function c(o){const i=/\d/.test(o)&&/[a-z]/i.test(o)?6:8;return o.length<i||n.test(o)||(0,D.isAbsolute)(
o)&&(0,M.existsSync)(o)}}),36290:((I,f,t)=>{t.d(f,{P$:()=>a,cj:()=>E,g7:()=>e});var r=t(73024),M=t.n(r),d=t(57075),D=t.n(d),P=t(46262),h=t(95453);const l={defaultEncoding:"utf-8",maxBytes:64};function a(u){
return(0,P._1)(u,l)}function e(u){const n=(0,h.tA)(u,l);return n.replaceAll(n.includes(`
`)?`\r
`:"\r",`
`)}function E(u){return(0,d.pipeline)((0,r.createReadStream)(u),new h.HI(l),()=>{})}})};
