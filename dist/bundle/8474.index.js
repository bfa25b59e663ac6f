"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var w=Object.defineProperty;var x=Object.getOwnPropertyDescriptor;var S=Object.getOwnPropertyNames;var N=Object.prototype.hasOwnProperty;var F=(h,_)=>{for(var n in _)w(h,n,{get:_[n],enumerable:!0})},Q=(h,_,n,c)=>{if(_&&typeof _=="object"||typeof _=="function")for(let P of S(_))!N.call(h,P)&&P!==n&&w(h,P,{get:()=>_[P],enumerable:!(c=x(_,
P))||c.enumerable});return h};var G=h=>Q(w({},"__esModule",{value:!0}),h);var z={};F(z,{id:()=>H,ids:()=>J,modules:()=>X});module.exports=G(z);const H=8474,J=[8474],X={19157:((h,_,n)=>{n.d(_,{Q:()=>C});var c=n(73024),P=n.n(c),l=n(48161),R=n.n(l),f=n(76760),I=n.n(f),v=n(80144),
m=n(71519),T=n(91522),y=n(69364),M=n(99768),s=n(96252),a=n(32783),o=n(82656),r=n(11809);const d=1e3,O=200;function D(u){const t=e=>e.replace(/\$\{TIERGATE_\w+\}|\$TIERGATE_\w+/g,i=>u[i.replace(/\W/g,"")]??
i);return Object.fromEntries(Object.entries(u).map(([e,i])=>[e,t(i)]))}class C{entry;surroundings;env;scratch;directory;unreleased=[];launches=0;constructor(t,e){this.entry=t,this.surroundings=e,this.
directory=t.directory,this.scratch=(0,f.join)(t.folder,"scratch"),(0,c.mkdirSync)(this.scratch,{recursive:!0});const i=D({...t.additions.variables,TIERGATE_SCRATCH:this.scratch});this.env=(0,y.sO)((0,o.
Qc)(e.env,{...t.additions,variables:i}),{...(0,o.gH)(e.env,(0,f.join)(t.folder,"command-files"),t.additions.kept),PWD:t.directory}),e.redactor.addVariables(i),e.journal.put(t)}static open(t,e,i){const{
redactor:E}=e,{env:j}=e.host;E.addVariables(t.additions.variables);const U=Object.entries({...j,...t.additions.variables}).filter(([,A=""])=>E.text(A)==="***").map(([A])=>A),L=(0,c.realpathSync)((0,c.
mkdtempSync)((0,f.join)((0,l.tmpdir)(),"tiergate-step-")));Object.values(t.owed).some(Boolean)||(0,a.tQ)(L);const g=(0,f.join)(e.outputDirectory,"logs");return new C({...t,folder:L,secretNames:U,trees:[],
failed:!1},{env:j,redactor:E,mask:A=>e.host.progress.mask(A),journal:(0,r.PR)(e),logs:g,output:i})}async run(t,e,{cancel:i,extraEnv:E={},directory:j=this.directory}){t==="run"&&await this.release("run");
const{redactor:U,mask:L,output:g}=this.surroundings,{timeoutMs:A,trees:W}=this.entry,K=t!=="setup"&&t!=="run",$=W.some(B=>B.phase==="setup");!i.aborted&&(t!=="run"||$)&&g(U.text(`[${t}] ${(0,v.jt)(e).
trim()}
`));const p=await(0,s.R)({command:e,directory:j,env:(0,y.sO)(this.env,E),outlivesUs:t==="setup",log:this.nextLog(t),redactor:U,mask:L,output:g,cancel:i,timeoutMs:K?(0,m._5)(A):A,patienceOnCancelMs:K?O:
d,record:B=>this.note({trees:[...W,{...B,phase:t}]})});return this.unreleased.push({phase:t,process:p}),p.result}async release(t){const e=this.unreleased.filter(({phase:i})=>i===(t??i));this.unreleased=
this.unreleased.filter(i=>!e.includes(i)),await Promise.all(e.map(({phase:i,process:E})=>E.release(i==="setup"?"tree":"group")))}async cleanUp(t){this.entry.owed.teardown||await this.release();const e=await this.
runOwed("teardown",t),i=this.entry.owed.teardown?null:await this.runOwed("verify-teardown",t),E=Object.values(this.entry.owed).some(Boolean);return E?this.leaveRunning():await this.finish(),{teardown:e,
verifyTeardown:i,keptFolder:E||this.entry.failed?this.scratch:null}}async runOwed(t,e){const i=this.entry.owed[t];if(!i)return null;const E=await this.run(t,i,{cancel:e});return E.cancelled||this.note(
{owed:{...this.entry.owed,[t]:null},failed:this.entry.failed||!(0,m.gq)(E)}),E}leaveRunning(){for(const{process:t}of this.unreleased.splice(0))t.leave()}async finish(){await this.release(),this.entry.
failed||(0,M.hW)(this.entry.folder),this.surroundings.journal.remove(this.entry)}nextLog(t){const e=t==="run"?this.launches++:0,i=t==="run"?e>0?`.retry-${e}`:"":`.${t}`;return(0,f.join)(this.surroundings.
logs,`${(0,T.dJ)(this.entry.id)}${i}.log`)}note(t){this.entry={...this.entry,...t},this.surroundings.journal.put(this.entry)}}}),11809:((h,_,n)=>{n.d(_,{CQ:()=>y,PR:()=>s,y:()=>a});var c=n(77598),P=n.
n(c),l=n(73024),R=n.n(l),f=n(48161),I=n.n(f),v=n(76760),m=n.n(v),T=n(99768);class y{file;entries;constructor(r){this.file=r;const d=(0,l.existsSync)(r)?JSON.parse((0,l.readFileSync)(r,"utf8")):[];this.
entries=new Map(d.map(O=>[O.folder,O]))}list(){return[...this.entries.values()]}put(r){this.entries.set(r.folder,r),this.save()}remove(r){this.entries.delete(r.folder),this.save()}save(){try{if(this.entries.
size===0)return(0,T.nM)(this.file);(0,l.writeFileSync)(`${this.file}.new`,JSON.stringify(this.list()),{mode:384}),(0,l.renameSync)(`${this.file}.new`,this.file)}catch{}}}const M=new Map;function s(o){
const r=M.get(o.outputDirectory);if(r?.redactor===o.redactor)return r.journal;const d=new y((0,v.join)((0,f.tmpdir)(),`tiergate-journal-${(0,c.randomUUID)()}.json`));return M.set(o.outputDirectory,{journal:d,
redactor:o.redactor}),o.host.rememberTeardowns(d.file),d}function a(o){return[...M.values()].find(({journal:r})=>r.file===o)?.redactor}}),9826:((h,_,n)=>{n.r(_),n.d(_,{finishTeardowns:()=>M});var c=n(
71519),P=n(28734),l=n(98943),R=n(23244),f=n(11809),I=n(19157);const v=2e3;async function m(s){const a=o=>o>=v;await Promise.all(s.map(o=>(0,l.Sb)(o,{isOverdue:a,reach:"proven"})))}function T(s){return s.
startError?`could not start (${s.startError.replace(/\.$/,"")})`:s.timedOut?"timed out":s.signal?`was ended by ${s.signal}`:`exited with code ${s.exitCode}`}async function y(s,a,{env:o,output:r}){const d=(0,f.
y)(a.file)??R.p.fromEnvironment(o,s.secretNames,[]);await m(s.trees.filter(({phase:t})=>t!=="setup"||!s.owed.teardown));const O=new I.Q(s,{env:o,redactor:d,mask:()=>{},journal:a,logs:s.folder,output:r}),
{teardown:D,verifyTeardown:C,keptFolder:u}=await O.cleanUp(new AbortController().signal);return await m(s.trees),Object.entries({teardown:D,"verify-teardown":C}).flatMap(([t,e])=>e&&!(0,c.gq)(e)?[`The\
 ${t} of ${s.id} ${T(e)}, so something may remain. Its folder is kept: ${u}.`]:[])}async function M(s,a){const o=new f.CQ(s),r=[];for(const d of o.list().reverse()){const O=D=>[`The teardown of ${d.id}\
 could not run: ${(0,P.messageOf)(D)}.`];r.push(...await y(d,o,a).catch(O))}return r}}),76115:((h,_,n)=>{n.d(_,{GO:()=>M,Kp:()=>T,yX:()=>y});var c=n(73024),P=n.n(c),l=n(76760),R=n.n(l),f=n(69364);function I(s){
try{if(!(0,c.statSync)(s,{throwIfNoEntry:!1})?.isFile())return"missing"}catch{return"missing"}try{return(0,c.accessSync)(s,c.constants.X_OK),"executable"}catch{return"not-executable"}}function v(s,a){
return s.includes("/")||a==="win32"&&s.includes("\\")}function m(s,{env:a,directory:o,platform:r=process.platform}){const d=v(s,r)?["."]:(0,f.zU)(a,r);if(r!=="win32")return d.map(u=>l.posix.resolve(o,
u,s));const D=((0,f.bv)(a,"PATHEXT",r)??".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean).map(u=>s+u);return[l.win32.extname(s)?[s,...D]:D,[s]].flatMap(u=>d.flatMap(t=>u.map(e=>l.win32.resolve(
o,t,e))))}function T(s,a){const{kindOf:o=I,platform:r=process.platform}=a;return r==="win32"&&/^(ba)?sh(\.exe)?$/i.test(s)?M(a):m(s,a).find(d=>o(d)==="executable")??null}function y(s,a){const{kindOf:o=I,
platform:r=process.platform}=a;return m(s,a).some(d=>o(d)==="not-executable")?`\`${s}\` is not executable: give it the permission with \`chmod +x\`.`:/\s/.test(s)?`\`${s}\` was not found: in a list, ea\
ch argument is an item of its own.`:v(s,r)?`\`${s}\` does not exist.`:`\`${s}\` was not found on PATH.`}function M(s){const{env:a,platform:o=process.platform}=s,r=u=>u.reduce((t,e)=>t??T(e,s),null);if(o!==
"win32")return r(["bash","/bin/bash","sh"]);const d=T("git",s),O=(0,f.bv)(a,"ProgramFiles",o)??"C:\\Program Files",D=(0,f.zU)(a,o).filter(u=>!/\\(?:system32|windowsapps)\\?$/i.test(u)),C=[...d?[l.win32.
join(d,"..","..","bin")]:[],l.win32.join(O,"Git","bin"),...D];return r(C.map(u=>l.win32.join(u,"bash.exe")))}})};
