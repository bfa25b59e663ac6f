"use strict";exports.id=8943,exports.ids=[8943],exports.modules={69364:((y,L,o)=>{o.d(L,{bv:()=>I,d3:()=>w,or:()=>p,sO:()=>_,zU:()=>m});function p(s,r,a=process.platform){return a!=="win32"?r:Object.keys(s).find(c=>c.
toUpperCase()===r.toUpperCase())??r}function I(s,r,a=process.platform){return s[p(s,r,a)]}function _(s,r,a=process.platform){const c={...s};for(const[i,u]of Object.entries(r)){const e=p(c,i,a);u===void 0?
delete c[e]:c[e]=u}return c}function g(s){return s==="win32"?";":":"}function m(s,r=process.platform){const a=(I(s,"PATH",r)??"").split(g(r)).filter(Boolean);return r==="win32"?a.map(c=>c.replaceAll('\
"',"")):a}function w(s,r,a=process.platform){if(r.length===0)return s;const c=[...r,I(s,"PATH",a)].filter(Boolean).join(g(a));return _(s,{PATH:c},a)}}),48999:((y,L,o)=>{o.d(L,{$7:()=>a,GH:()=>c});var p=o(
31421),I=o.n(p),_=o(73024),g=o.n(_);function m(i,u){try{return(0,_.readFileSync)(`/proc/${i}/${u}`,"latin1")}catch{return""}}function w(i){const u=m(i,"stat"),e=u.slice(u.lastIndexOf(")")+2).split(" ");
if(!u||e[0]==="Z")return[];const E=S=>m(i,"environ").includes(S);return[{pid:i,parent:Number(e[1]),group:Number(e[2]),started:Number(e[19]),carries:E}]}function s(i){return[...i.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].
map(([,e,E,S,v="",C=""])=>({pid:Number(e),parent:Number(E),group:Number(S),started:Date.parse(v),carries:D=>C.includes(D)}))}function r(i){const u=process.platform==="darwin"?"-E":"-e",e=[...i,u,"-ww",
"-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:E}=(0,p.spawnSync)("/bin/ps",e,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return s(E??"")}function a(){return process.platform!=="linux"?
r(["-A"]):(0,_.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(w)}function c(i){if(process.platform==="win32")return null;const[u]=process.platform==="linux"?w(i):r(["-p",String(i)]);
return u?.started??null}}),98943:((y,L,o)=>{o.d(L,{Qq:()=>D,Sb:()=>E,a0:()=>v,endProcess:()=>C,j7:()=>a});var p=o(31421),I=o.n(p),_=o(76760),g=o.n(_),m=o(58500),w=o.n(m),s=o(69364),r=o(48999);const a="\
TIERGATE_PROCESS_MARKS",c=40,i=500;function u(n,d,{reach:l,known:M}){const P=d.find(({pid:t})=>t===n.leader),A=t=>t.group===n.leader&&t.carries(n.mark),O=P?P.started===n.started:l!=="proven"||d.some(A),
h=t=>O&&t.group===n.leader;if(l==="group")return d.filter(h);const K=d.filter(({pid:t,started:f})=>t!==process.pid&&f>=(n.started??0)),R=t=>M.some(({pid:f,started:U})=>f===t.pid&&U===t.started),T=new Set(
K.filter(t=>h(t)||R(t)||t.carries(n.mark)));for(const{pid:t}of T)for(const f of K)(f.parent===t||f.group===t)&&T.add(f);return[...T]}function e(n,d){try{return process.kill(n,d)}catch{return!1}}async function E(n,{
isOverdue:d,reach:l}){const M=n.leader===null||!e(-n.leader,0);if(process.platform==="win32"||l==="group"&&M)return;let P=[];const A=async(O,h)=>{const K=D();let R=!0;do{if(P=u(n,(0,r.$7)(),{reach:l,known:P}),
P.length===0)return;const T=new Set(P.map(({pid:t,group:f})=>f===n.leader?-f:t));if(R||O==="SIGKILL")for(const t of T)e(t,O);R=!1,await(0,m.setTimeout)(c)}while(!h(K()))};await A("SIGTERM",d),P.length>
0&&await A("SIGKILL",O=>O>i)}function S(n,d){const l=(0,s.bv)(d,"SystemRoot","win32")??"C:\\Windows";return[_.win32.join(l,"System32","taskkill.exe"),["/pid",String(n),"/T","/F"]]}async function v(n,d){
if(process.platform==="win32"){const{status:l}=(0,p.spawnSync)(...S(n.leader,process.env),{windowsHide:!0});l!==0&&e(n.leader,"SIGKILL");return}await E(n,{isOverdue:d,reach:"tree"}),e(-n.leader,"SIGKI\
LL")}async function C(n,d,l){if((0,r.GH)(n)!==d)return;e(n,"SIGTERM");const M=D();for(;(0,r.GH)(n)===d;){if(M()>l&&(!e(n,"SIGKILL")||M()>l+i))return;await(0,m.setTimeout)(c)}}function D(){const n=process.
uptime();return()=>(process.uptime()-n)*1e3}})};
