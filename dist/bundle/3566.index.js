export const id=3566,ids=[3566,8734,8474],modules={4461:((C,M,n)=>{n.d(M,{CQ:()=>d,S5:()=>P,TM:()=>T,fL:()=>o,hS:()=>f,wh:()=>u});const h=/[\x00-\x08\x0b-\x1f\x7f]/,v=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function u(e){return h.test(e)?e.replace(v,"").replace(/\r\n?/g,`
`):e}function T(e){return e.trimStart().split(`
`,1)[0]??""}function f(e,l,m=`${l}s`){return`${String(e).replace(/\B(?=(\d{3})+$)/g,",")} ${e===1?l:m}`}function P(e){if(e<999.5)return`${Math.round(e)} ms`;if(e<59950)return`${Number((e/1e3).toFixed(
1))} s`;const l=Math.round(e/1e3);return`${Math.floor(l/60)} min${l%60?` ${l%60} s`:""}`}function o(e){return`${Math.floor(e*100+1e-9)/100}%`}function d({commit:e,uncommitted:l}){return e===null?"in a\
n earlier run":`on ${e.slice(0,7)}${l?" with uncommitted changes":""}`}}),28734:((C,M,n)=>{n.d(M,{Problem:()=>u,RS:()=>v,Uu:()=>h,messageOf:()=>f,ny:()=>T});const h=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function v(P){return{cause:`The disk is full: ${P}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class u extends Error{blocker;constructor(o){
super(`${o.cause} ${o.remedy}`),this.blocker=o}}class T extends u{constructor(o,d,e={}){super({cause:o,remedy:d,category:"VALIDATION_ERROR",...e})}}function f(P){return typeof P=="object"&&P!==null&&"\
message"in P?String(P.message):String(P)}}),19157:((C,M,n)=>{n.d(M,{Q:()=>D});var h=n(73024),v=n.n(h),u=n(48161),T=n.n(u),f=n(76760),P=n.n(f),o=n(80144),d=n(71519),e=n(69364),l=n(99768),m=n(13457),t=n(
82656),c=n(91522),a=n(11809);const i=1e3,O=200;class D{entry;surroundings;env;scratch;directory;unreleased=[];launches=0;constructor(s,r){this.entry=s,this.surroundings=r,this.directory=s.directory,this.
scratch=(0,f.join)(s.folder,"scratch"),(0,h.mkdirSync)(this.scratch,{recursive:!0}),this.env=(0,e.sO)((0,t.Qc)(r.env,s.additions),{...(0,t.gH)(r.env,(0,f.join)(s.folder,"command-files"),s.additions.kept),
PWD:s.directory,TIERGATE_SCRATCH:this.scratch}),r.redactor.addVariables(s.additions.variables),r.journal.put(s)}static open(s,r,_){const{redactor:E}=r,{env:y}=r.host;E.addVariables(s.additions.variables);
const g=Object.entries({...y,...s.additions.variables}).filter(([,p=""])=>E.text(p)==="***").map(([p])=>p),A=(0,h.realpathSync)((0,h.mkdtempSync)((0,f.join)((0,u.tmpdir)(),"tiergate-step-"))),I=(0,f.join)(
r.outputDirectory,"logs");return new D({...s,folder:A,secretNames:g,trees:[],failed:!1},{env:y,redactor:E,mask:p=>r.host.progress.mask(p),journal:(0,a.PR)(r),logs:I,output:_})}async run(s,r,{cancel:_,
extraEnv:E={}}){s==="run"&&await this.release("run");const{redactor:y,mask:g,output:A}=this.surroundings,{directory:I,timeoutMs:p,trees:L}=this.entry,w=s!=="setup"&&s!=="run",B=L.some(U=>U.phase==="se\
tup");!_.aborted&&(s!=="run"||B)&&A(y.text(`[${s}] ${(0,o.jt)(r).trim()}
`));const j=await(0,m.R)({command:r,directory:I,env:(0,e.sO)(this.env,E),outlivesUs:s==="setup",log:this.nextLog(s),redactor:y,mask:g,output:A,cancel:_,timeoutMs:w?(0,d._5)(p):p,patienceOnCancelMs:w?O:
i,record:U=>this.note({trees:[...L,{...U,phase:s}]})});return this.unreleased.push({phase:s,process:j}),j.result}async release(s){const r=this.unreleased.filter(({phase:_})=>_===(s??_));this.unreleased=
this.unreleased.filter(_=>!r.includes(_)),await Promise.all(r.map(({phase:_,process:E})=>E.release(_==="setup"?"tree":"group")))}async cleanUp(s){this.entry.owed.teardown||await this.release();const r=await this.
runOwed("teardown",s),_=this.entry.owed.teardown?null:await this.runOwed("verify-teardown",s),E=Object.values(this.entry.owed).some(Boolean);return E?this.leaveRunning():await this.finish(),{teardown:r,
verifyTeardown:_,keptFolder:E||this.entry.failed?this.scratch:null}}async runOwed(s,r){const _=this.entry.owed[s];if(!_)return null;const E=await this.run(s,_,{cancel:r});return E.cancelled||this.note(
{owed:{...this.entry.owed,[s]:null},failed:this.entry.failed||!(0,d.gq)(E)}),E}leaveRunning(){for(const{process:s}of this.unreleased.splice(0))s.leave()}async finish(){await this.release(),this.entry.
failed||(0,l.hW)(this.entry.folder),this.surroundings.journal.remove(this.entry)}nextLog(s){const r=s==="run"?this.launches++:0,_=s==="run"?r>0?`.retry-${r}`:"":`.${s}`;return(0,f.join)(this.surroundings.
logs,`${(0,c.dJ)(this.entry.id)}${_}.log`)}note(s){this.entry={...this.entry,...s},this.surroundings.journal.put(this.entry)}}}),11809:((C,M,n)=>{n.d(M,{CQ:()=>l,PR:()=>t,y:()=>c});var h=n(77598),v=n.
n(h),u=n(73024),T=n.n(u),f=n(48161),P=n.n(f),o=n(76760),d=n.n(o),e=n(99768);class l{file;entries;constructor(i){this.file=i;const O=(0,u.existsSync)(i)?JSON.parse((0,u.readFileSync)(i,"utf8")):[];this.
entries=new Map(O.map(D=>[D.folder,D]))}list(){return[...this.entries.values()]}put(i){this.entries.set(i.folder,i),this.save()}remove(i){this.entries.delete(i.folder),this.save()}save(){try{if(this.entries.
size===0)return(0,e.nM)(this.file);(0,u.writeFileSync)(`${this.file}.new`,JSON.stringify(this.list()),{mode:384}),(0,u.renameSync)(`${this.file}.new`,this.file)}catch{}}}const m=new Map;function t(a){
const i=m.get(a.outputDirectory);if(i?.redactor===a.redactor)return i.journal;const O=new l((0,o.join)((0,f.tmpdir)(),`tiergate-journal-${(0,h.randomUUID)()}.json`));return m.set(a.outputDirectory,{journal:O,
redactor:a.redactor}),a.host.rememberTeardowns(O.file),O}function c(a){return[...m.values()].find(({journal:i})=>i.file===a)?.redactor}}),9826:((C,M,n)=>{n.r(M),n.d(M,{finishTeardowns:()=>m});var h=n(
71519),v=n(28734),u=n(98943),T=n(23244),f=n(11809),P=n(19157);const o=2e3;async function d(t){const c=a=>a>=o;await Promise.all(t.map(a=>(0,u.Sb)(a,{isOverdue:c,reach:"proven"})))}function e(t){return t.
startError?`could not start (${t.startError.replace(/\.$/,"")})`:t.timedOut?"timed out":t.signal?`was ended by ${t.signal}`:`exited with code ${t.exitCode}`}async function l(t,c,{env:a,output:i}){const O=(0,f.
y)(c.file)??T.p.fromEnvironment(a,t.secretNames,[]);await d(t.trees.filter(({phase:_})=>_!=="setup"||!t.owed.teardown));const D=new P.Q(t,{env:a,redactor:O,mask:()=>{},journal:c,logs:t.folder,output:i}),
{teardown:R,verifyTeardown:s,keptFolder:r}=await D.cleanUp(new AbortController().signal);return await d(t.trees),Object.entries({teardown:R,"verify-teardown":s}).flatMap(([_,E])=>E&&!(0,h.gq)(E)?[`The\
 ${_} of ${t.id} ${e(E)}, so something may remain. Its folder is kept: ${r}.`]:[])}async function m(t,c){const a=new f.CQ(t),i=[];for(const O of a.list().reverse()){const D=R=>[`The teardown of ${O.id}\
 could not run: ${(0,v.messageOf)(R)}.`];i.push(...await l(O,a,c).catch(D))}return i}}),69364:((C,M,n)=>{n.d(M,{bv:()=>v,d3:()=>P,or:()=>h,sO:()=>u,zU:()=>f});function h(o,d,e=process.platform){return e!==
"win32"?d:Object.keys(o).find(l=>l.toUpperCase()===d.toUpperCase())??d}function v(o,d,e=process.platform){return o[h(o,d,e)]}function u(o,d,e=process.platform){const l={...o};for(const[m,t]of Object.entries(
d)){const c=h(l,m,e);t===void 0?delete l[c]:l[c]=t}return l}function T(o){return o==="win32"?";":":"}function f(o,d=process.platform){const e=(v(o,"PATH",d)??"").split(T(d)).filter(Boolean);return d===
"win32"?e.map(l=>l.replaceAll('"',"")):e}function P(o,d,e=process.platform){if(d.length===0)return o;const l=[...d,v(o,"PATH",e)].filter(Boolean).join(T(e));return u(o,{PATH:l},e)}}),76115:((C,M,n)=>{
n.d(M,{GO:()=>m,Kp:()=>e,yX:()=>l});var h=n(73024),v=n.n(h),u=n(76760),T=n.n(u),f=n(69364);function P(t){try{if(!(0,h.statSync)(t,{throwIfNoEntry:!1})?.isFile())return"missing"}catch{return"missing"}try{
return(0,h.accessSync)(t,h.constants.X_OK),"executable"}catch{return"not-executable"}}function o(t,c){return t.includes("/")||c==="win32"&&t.includes("\\")}function d(t,{env:c,directory:a,platform:i=process.
platform}){const O=o(t,i)?["."]:(0,f.zU)(c,i);if(i!=="win32")return O.map(r=>u.posix.resolve(a,r,t));const R=((0,f.bv)(c,"PATHEXT",i)??".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean).map(
r=>t+r);return[u.win32.extname(t)?[t,...R]:R,[t]].flatMap(r=>O.flatMap(_=>r.map(E=>u.win32.resolve(a,_,E))))}function e(t,c){const{kindOf:a=P,platform:i=process.platform}=c;return i==="win32"&&/^(ba)?sh(\.exe)?$/i.
test(t)?m(c):d(t,c).find(O=>a(O)==="executable")??null}function l(t,c){const{kindOf:a=P,platform:i=process.platform}=c;return d(t,c).some(O=>a(O)==="not-executable")?`\`${t}\` is not executable: give i\
t the permission with \`chmod +x\`.`:/\s/.test(t)?`\`${t}\` was not found: in a list, each argument is an item of its own.`:o(t,i)?`\`${t}\` does not exist.`:`\`${t}\` was not found on PATH.`}function m(t){
const{env:c,platform:a=process.platform}=t,i=r=>r.reduce((_,E)=>_??e(E,t),null);if(a!=="win32")return i(["bash","/bin/bash","sh"]);const O=e("git",t),D=(0,f.bv)(c,"ProgramFiles",a)??"C:\\Program Files",
R=(0,f.zU)(c,a).filter(r=>!/\\(?:system32|windowsapps)\\?$/i.test(r)),s=[...O?[u.win32.join(O,"..","..","bin")]:[],u.win32.join(D,"Git","bin"),...R];return i(s.map(r=>u.win32.join(r,"bash.exe")))}})};
