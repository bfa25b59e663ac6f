"use strict";exports.id=2901,exports.ids=[2901,8734,8474],exports.modules={80144:((C,D,t)=>{t.d(D,{XW:()=>r,jt:()=>A,pP:()=>d});function r(h){return/^[\w@%+=:,./-]+$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`}function A(h){
return typeof h=="string"?h:h.map(r).join(" ")}function d([h,O]){return`${h}=${r(O)}`}}),38005:((C,D,t)=>{t.d(D,{K:()=>r,O:()=>A});function r(d){return d.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function A(d){
return r(d).replaceAll("/","\\/")}}),4461:((C,D,t)=>{t.d(D,{CQ:()=>a,S5:()=>P,TM:()=>h,fL:()=>l,hS:()=>O,wh:()=>d});const r=/[\x00-\x08\x0b-\x1f\x7f]/,A=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function d(e){return r.test(e)?e.replace(A,"").replace(/\r\n?/g,`
`):e}function h(e){return e.trimStart().split(`
`,1)[0]??""}function O(e,E,u=`${E}s`){return`${String(e).replace(/\B(?=(\d{3})+$)/g,",")} ${e===1?E:u}`}function P(e){if(e<999.5)return`${Math.round(e)} ms`;if(e<59950)return`${Number((e/1e3).toFixed(
1))} s`;const E=Math.round(e/1e3);return`${Math.floor(E/60)} min${E%60?` ${E%60} s`:""}`}function l(e){return`${Math.floor(e*100+1e-9)/100}%`}function a({commit:e,uncommitted:E}){return e===null?"in a\
n earlier run":`on ${e.slice(0,7)}${E?" with uncommitted changes":""}`}}),28734:((C,D,t)=>{t.d(D,{Problem:()=>d,RS:()=>A,Uu:()=>r,messageOf:()=>O,ny:()=>h});const r=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function A(P){return{cause:`The disk is full: ${P}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class d extends Error{blocker;constructor(l){
super(`${l.cause} ${l.remedy}`),this.blocker=l}}class h extends d{constructor(l,a,e={}){super({cause:l,remedy:a,category:"VALIDATION_ERROR",...e})}}function O(P){return typeof P=="object"&&P!==null&&"\
message"in P?String(P.message):String(P)}}),19157:((C,D,t)=>{t.d(D,{Q:()=>I});var r=t(73024),A=t.n(r),d=t(48161),h=t.n(d),O=t(76760),P=t.n(O),l=t(80144),a=t(71519),e=t(91522),E=t(69364),u=t(99768),n=t(
96252),_=t(32783),c=t(82656),o=t(11809);const i=1e3,m=200;function R(T){const s=f=>f.replace(/\$\{TIERGATE_\w+\}|\$TIERGATE_\w+/g,M=>T[M.replace(/\W/g,"")]??M);return Object.fromEntries(Object.entries(
T).map(([f,M])=>[f,s(M)]))}class I{entry;surroundings;env;scratch;directory;unreleased=[];launches=0;constructor(s,f){this.entry=s,this.surroundings=f,this.directory=s.directory,this.scratch=(0,O.join)(
s.folder,"scratch"),(0,r.mkdirSync)(this.scratch,{recursive:!0});const M=R({...s.additions.variables,TIERGATE_SCRATCH:this.scratch});this.env=(0,E.sO)((0,c.Qc)(f.env,{...s.additions,variables:M}),{...(0,c.
gH)(f.env,(0,O.join)(s.folder,"command-files"),s.additions.kept),PWD:s.directory}),f.redactor.addVariables(M),f.journal.put(s)}static open(s,f,M){const{redactor:p}=f,{env:g}=f.host;p.addVariables(s.additions.
variables);const S=Object.entries({...g,...s.additions.variables}).filter(([,v=""])=>p.text(v)==="***").map(([v])=>v),y=(0,r.realpathSync)((0,r.mkdtempSync)((0,O.join)((0,d.tmpdir)(),"tiergate-step-")));
Object.values(s.owed).some(Boolean)||(0,_.tQ)(y);const L=(0,O.join)(f.outputDirectory,"logs");return new I({...s,folder:y,secretNames:S,trees:[],failed:!1},{env:g,redactor:p,mask:v=>f.host.progress.mask(
v),journal:(0,o.PR)(f),logs:L,output:M})}async run(s,f,{cancel:M,extraEnv:p={},directory:g=this.directory}){s==="run"&&await this.release("run");const{redactor:S,mask:y,output:L}=this.surroundings,{timeoutMs:v,
trees:B}=this.entry,K=s!=="setup"&&s!=="run",W=B.some(U=>U.phase==="setup");!M.aborted&&(s!=="run"||W)&&L(S.text(`[${s}] ${(0,l.jt)(f).trim()}
`));const N=await(0,n.R)({command:f,directory:g,env:(0,E.sO)(this.env,p),outlivesUs:s==="setup",log:this.nextLog(s),redactor:S,mask:y,output:L,cancel:M,timeoutMs:K?(0,a._5)(v):v,patienceOnCancelMs:K?m:
i,record:U=>this.note({trees:[...B,{...U,phase:s}]})});return this.unreleased.push({phase:s,process:N}),N.result}async release(s){const f=this.unreleased.filter(({phase:M})=>M===(s??M));this.unreleased=
this.unreleased.filter(M=>!f.includes(M)),await Promise.all(f.map(({phase:M,process:p})=>p.release(M==="setup"?"tree":"group")))}async cleanUp(s){this.entry.owed.teardown||await this.release();const f=await this.
runOwed("teardown",s),M=this.entry.owed.teardown?null:await this.runOwed("verify-teardown",s),p=Object.values(this.entry.owed).some(Boolean);return p?this.leaveRunning():await this.finish(),{teardown:f,
verifyTeardown:M,keptFolder:p||this.entry.failed?this.scratch:null}}async runOwed(s,f){const M=this.entry.owed[s];if(!M)return null;const p=await this.run(s,M,{cancel:f});return p.cancelled||this.note(
{owed:{...this.entry.owed,[s]:null},failed:this.entry.failed||!(0,a.gq)(p)}),p}leaveRunning(){for(const{process:s}of this.unreleased.splice(0))s.leave()}async finish(){await this.release(),this.entry.
failed||(0,u.hW)(this.entry.folder),this.surroundings.journal.remove(this.entry)}nextLog(s){const f=s==="run"?this.launches++:0,M=s==="run"?f>0?`.retry-${f}`:"":`.${s}`;return(0,O.join)(this.surroundings.
logs,`${(0,e.dJ)(this.entry.id)}${M}.log`)}note(s){this.entry={...this.entry,...s},this.surroundings.journal.put(this.entry)}}}),11809:((C,D,t)=>{t.d(D,{CQ:()=>E,PR:()=>n,y:()=>_});var r=t(77598),A=t.
n(r),d=t(73024),h=t.n(d),O=t(48161),P=t.n(O),l=t(76760),a=t.n(l),e=t(99768);class E{file;entries;constructor(o){this.file=o;const i=(0,d.existsSync)(o)?JSON.parse((0,d.readFileSync)(o,"utf8")):[];this.
entries=new Map(i.map(m=>[m.folder,m]))}list(){return[...this.entries.values()]}put(o){this.entries.set(o.folder,o),this.save()}remove(o){this.entries.delete(o.folder),this.save()}save(){try{if(this.entries.
size===0)return(0,e.nM)(this.file);(0,d.writeFileSync)(`${this.file}.new`,JSON.stringify(this.list()),{mode:384}),(0,d.renameSync)(`${this.file}.new`,this.file)}catch{}}}const u=new Map;function n(c){
const o=u.get(c.outputDirectory);if(o?.redactor===c.redactor)return o.journal;const i=new E((0,l.join)((0,O.tmpdir)(),`tiergate-journal-${(0,r.randomUUID)()}.json`));return u.set(c.outputDirectory,{journal:i,
redactor:c.redactor}),c.host.rememberTeardowns(i.file),i}function _(c){return[...u.values()].find(({journal:o})=>o.file===c)?.redactor}}),9826:((C,D,t)=>{t.r(D),t.d(D,{finishTeardowns:()=>u});var r=t(
71519),A=t(28734),d=t(98943),h=t(23244),O=t(11809),P=t(19157);const l=2e3;async function a(n){const _=c=>c>=l;await Promise.all(n.map(c=>(0,d.Sb)(c,{isOverdue:_,reach:"proven"})))}function e(n){return n.
startError?`could not start (${n.startError.replace(/\.$/,"")})`:n.timedOut?"timed out":n.signal?`was ended by ${n.signal}`:`exited with code ${n.exitCode}`}async function E(n,_,{env:c,output:o}){const i=(0,O.
y)(_.file)??h.p.fromEnvironment(c,n.secretNames,[]);await a(n.trees.filter(({phase:s})=>s!=="setup"||!n.owed.teardown));const m=new P.Q(n,{env:c,redactor:i,mask:()=>{},journal:_,logs:n.folder,output:o}),
{teardown:R,verifyTeardown:I,keptFolder:T}=await m.cleanUp(new AbortController().signal);return await a(n.trees),Object.entries({teardown:R,"verify-teardown":I}).flatMap(([s,f])=>f&&!(0,r.gq)(f)?[`The\
 ${s} of ${n.id} ${e(f)}, so something may remain. Its folder is kept: ${T}.`]:[])}async function u(n,_){const c=new O.CQ(n),o=[];for(const i of c.list().reverse()){const m=R=>[`The teardown of ${i.id}\
 could not run: ${(0,A.messageOf)(R)}.`];o.push(...await E(i,c,_).catch(m))}return o}}),69364:((C,D,t)=>{t.d(D,{bv:()=>A,d3:()=>P,or:()=>r,sO:()=>d,zU:()=>O});function r(l,a,e=process.platform){return e!==
"win32"?a:Object.keys(l).find(E=>E.toUpperCase()===a.toUpperCase())??a}function A(l,a,e=process.platform){return l[r(l,a,e)]}function d(l,a,e=process.platform){const E={...l};for(const[u,n]of Object.entries(
a)){const _=r(E,u,e);n===void 0?delete E[_]:E[_]=n}return E}function h(l){return l==="win32"?";":":"}function O(l,a=process.platform){const e=(A(l,"PATH",a)??"").split(h(a)).filter(Boolean);return a===
"win32"?e.map(E=>E.replaceAll('"',"")):e}function P(l,a,e=process.platform){if(a.length===0)return l;const E=[...a,A(l,"PATH",e)].filter(Boolean).join(h(e));return d(l,{PATH:E},e)}}),31650:((C,D,t)=>{
t.d(D,{EW:()=>O,gZ:()=>h,on:()=>l,wX:()=>P});var r=t(73024),A=t.n(r),d=t(36290);const h=8*1024*1024;function O(a){try{const e=(0,r.statSync)(a,{throwIfNoEntry:!1});return e?.isFile()&&e.size<=h?(0,d.g7)(
(0,r.readFileSync)(a)):null}catch{return null}}function P(a){try{return(0,r.readdirSync)(a)}catch{return[]}}function l(a,e,E){const u=(0,r.statSync)(a,{throwIfNoEntry:!1});if(!u?.isFile())return"";const[
n,_]=[Buffer.alloc(e),(0,r.openSync)(a,"r")];try{const c=E==="start"?0:Math.max(0,u.size-e);return n.toString("utf8",0,(0,r.readSync)(_,n,{position:c}))}finally{(0,r.closeSync)(_)}}}),76115:((C,D,t)=>{
t.d(D,{GO:()=>u,Kp:()=>e,yX:()=>E});var r=t(73024),A=t.n(r),d=t(76760),h=t.n(d),O=t(69364);function P(n){try{if(!(0,r.statSync)(n,{throwIfNoEntry:!1})?.isFile())return"missing"}catch{return"missing"}try{
return(0,r.accessSync)(n,r.constants.X_OK),"executable"}catch{return"not-executable"}}function l(n,_){return n.includes("/")||_==="win32"&&n.includes("\\")}function a(n,{env:_,directory:c,platform:o=process.
platform}){const i=l(n,o)?["."]:(0,O.zU)(_,o);if(o!=="win32")return i.map(T=>d.posix.resolve(c,T,n));const R=((0,O.bv)(_,"PATHEXT",o)??".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean).map(
T=>n+T);return[d.win32.extname(n)?[n,...R]:R,[n]].flatMap(T=>i.flatMap(s=>T.map(f=>d.win32.resolve(c,s,f))))}function e(n,_){const{kindOf:c=P,platform:o=process.platform}=_;return o==="win32"&&/^(ba)?sh(\.exe)?$/i.
test(n)?u(_):a(n,_).find(i=>c(i)==="executable")??null}function E(n,_){const{kindOf:c=P,platform:o=process.platform}=_;return a(n,_).some(i=>c(i)==="not-executable")?`\`${n}\` is not executable: give i\
t the permission with \`chmod +x\`.`:/\s/.test(n)?`\`${n}\` was not found: in a list, each argument is an item of its own.`:l(n,o)?`\`${n}\` does not exist.`:`\`${n}\` was not found on PATH.`}function u(n){
const{env:_,platform:c=process.platform}=n,o=T=>T.reduce((s,f)=>s??e(f,n),null);if(c!=="win32")return o(["bash","/bin/bash","sh"]);const i=e("git",n),m=(0,O.bv)(_,"ProgramFiles",c)??"C:\\Program Files",
R=(0,O.zU)(_,c).filter(T=>!/\\(?:system32|windowsapps)\\?$/i.test(T)),I=[...i?[d.win32.join(i,"..","..","bin")]:[],d.win32.join(m,"Git","bin"),...R];return o(I.map(T=>d.win32.join(T,"bash.exe")))}}),48999:((C,D,t)=>{
t.d(D,{$7:()=>e,GH:()=>E});var r=t(31421),A=t.n(r),d=t(73024),h=t.n(d);function O(u,n){try{return(0,d.readFileSync)(`/proc/${u}/${n}`,"latin1")}catch{return""}}function P(u){const n=O(u,"stat"),_=n.slice(
n.lastIndexOf(")")+2).split(" ");if(!n||_[0]==="Z")return[];const c=o=>O(u,"environ").includes(o);return[{pid:u,parent:Number(_[1]),group:Number(_[2]),started:Number(_[19]),carries:c}]}function l(u){return[
...u.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,_,c,o,i="",m=""])=>({pid:Number(_),parent:Number(c),group:Number(o),started:Date.parse(i),carries:R=>m.includes(
R)}))}function a(u){const n=process.platform==="darwin"?"-E":"-e",_=[...u,n,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:c}=(0,r.spawnSync)("/bin/ps",_,{encoding:"utf8",env:{LC_ALL:"C"},
maxBuffer:2**26});return l(c??"")}function e(){return process.platform!=="linux"?a(["-A"]):(0,d.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(P)}function E(u){if(process.platform===
"win32")return null;const[n]=process.platform==="linux"?P(u):a(["-p",String(u)]);return n?.started??null}}),58707:((C,D,t)=>{t.d(D,{Cn:()=>c,IU:()=>a,eh:()=>_});var r=t(38005),A=t(73024),d=t.n(A),h=t(
76760),O=t.n(h);const P=8,l=2048;class a{values=new Set;heads=null;add(i){this.values.add(i),this.heads=null}find(i){const m=[];if(this.values.size===0||i.length<l&&!this.anyHead().test(i))return m;for(const R of this.
values)for(let I=i.indexOf(R);I>=0;I=i.indexOf(R,I+R.length))m.push({start:I,end:I+R.length});return m}unfinishedFrom(i){let m=i.length;for(const R of this.values){const I=R.charAt(0);let T=i.indexOf(
I,i.length-R.length+1);for(;T>=0&&!R.startsWith(i.slice(T));)T=i.indexOf(I,T+1);T>=0&&(m=Math.min(m,T))}return m}anyHead(){const i=m=>(0,r.K)(m.slice(0,P));return this.heads??=new RegExp([...this.values].
map(i).join("|"))}}const e=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,E=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,
u=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,n=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function _(o){const i=o.toUpperCase().replace(/[-.]/g,"_");return(e.test(i)||E.test(i))&&!u.test(i)}function c(o){const i=/\d/.test(o)&&/[a-z]/i.test(o)?6:8;return o.length<i||n.test(o)||(0,h.isAbsolute)(
o)&&(0,A.existsSync)(o)}}),36290:((C,D,t)=>{t.d(D,{P$:()=>a,cj:()=>E,g7:()=>e});var r=t(73024),A=t.n(r),d=t(57075),h=t.n(d),O=t(46262),P=t(95453);const l={defaultEncoding:"utf-8",maxBytes:64};function a(u){
return(0,O._1)(u,l)}function e(u){const n=(0,P.tA)(u,l);return n.replaceAll(n.includes(`
`)?`\r
`:"\r",`
`)}function E(u){return(0,d.pipeline)((0,r.createReadStream)(u),new P.HI(l),()=>{})}})};
