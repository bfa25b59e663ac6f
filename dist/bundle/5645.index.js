"use strict";exports.id=5645,exports.ids=[5645,7978,5597],exports.modules={67978:((S,A,c)=>{c.d(A,{Ev:()=>U,SO:()=>T,U_:()=>g});var _=c(80144),P=c(43228);function g(p,O,v){const[w,y]=typeof v=="string"?[v,v]:[v("i\
t"),v("them")],j=`${p.id} (\`${(0,_.jt)(p.command)}\`) did not run: ${w}`;return{step:p,by:O,why:w,reason:j,sharedReason:y}}function U({tier:p}){return(0,P.lG)(p)||p==="coverage"}function T(p,O){const v=p.
filter(({tier:M})=>M==="coverage"==(O.tier==="coverage")),w=({directory:M,command:d})=>M===O.directory&&(0,_.jt)(d)===(0,_.jt)(O.command),{work:y}=O.profile,j=new Set(v.flatMap(({profile:M})=>M.work));
return v.some(w)||y.length>0&&y.every(M=>j.has(M))}}),5645:((S,A,c)=>{c.d(A,{F:()=>j,s:()=>M});var _=c(57975),P=c.n(_),g=c(80144),U=c(9555),T=c(17141),p=c(43228),O=c(39774);function v(d,m){const r=({command:D})=>(0,g.
jt)(D).trim().split(/\s+/),a=r(m);for(const D of r(d))D===a[0]&&a.shift();return a.length===0}function w(d,m){if(d.directory!==m.directory)return!1;if((0,g.jt)(d.command)===(0,g.jt)(m.command))return!0;
const{suiteKey:r,besides:a=[]}=d.profile;return r!==null&&r===m.profile.suiteKey&&a.every(D=>m.profile.besides?.includes(D))&&(!d.isUsersCommand||v(m,d))}function y({options:d},m){const r={...d,reports:[]};
return[U.GA,m.options].some(a=>(0,_.isDeepStrictEqual)(r,{...a,reports:[]}))}function j(d,m){return m.find(r=>(0,p.lG)(r.tier)&&!(0,T.yh)(r.scope)&&w(r,d)&&y(d,r))}function M(d){const m=new Map;for(const r of d.
filter(a=>a.tier==="coverage"&&a.profile.blockers.length===0)){const a=j(r,d);if(!a||m.has(a))continue;const D=a.timeoutMs===(0,O.xO)(a.tier)?Math.max(a.timeoutMs,r.timeoutMs):a.timeoutMs;m.set(a,{...a,
timeoutMs:D,command:r.command,profile:{...r.profile,framework:a.profile.framework}}),m.set(r,{...r,servedBy:a.id})}return d.map(r=>m.get(r)??r)}}),39774:((S,A,c)=>{c.d(A,{wO:()=>C,OQ:()=>R,xO:()=>y});
var _=c(57975),P=c(80144),g=c(9555);function U({tier:n,lacks:t,waits:o}){return n==="mutation"?"it is slow":o??(t===null||n==="unit"?null:`it needs ${t}`)}var T=c(91933),p=c(67978),O=c(28734),v=c(17141);
const w={typecheck:5,unit:5,integration:10,e2e:10,coverage:10,lint:5,mutation:60};function y(n){return w[n]*6e4}function j(n,{settings:t,projects:o}){const e=t.config.build,s=o.get(n)?.findLast(i=>i.build)?.
build;return[...e?[{directory:t.workspace.base,command:e}]:[],...s?[{directory:n,command:s}]:[]]}function M({inputs:n,config:t},o,e){const s=n.coverageTarget??t.coverage.target??o??(e?g.Dy:0);return s===
0?null:s}function d(n,t,o){const{settings:e}=o,{tier:s,check:i,project:l,profile:h}=n,E=!!(t?.enabled||e.inputs.tiers?.includes(s));return{...n,id:`${s}${i===null?"":`/${i}`}${l===e.workspace.base?"":
`:${l}`}`,declared:E,options:t?.options??g.GA,timeoutMs:e.inputs.timeoutMs??t?.timeoutMs??y(s),build:j(l,o),scope:v.Vt,coverageTarget:s==="coverage"?M(e,h.coverageThreshold,E):null,servedBy:null}}function m(n,{
settings:t,projects:o}){const{workspace:e,inputs:s,config:i}=t,l=new Map,h=i.tiers[n];if(n==="unit"&&s.command){const E={file:null,line:null,what:"given as the command input"},{timeoutMs:u=null,options:f=g.
GA}=h??{},$=s.command;return l.set(e.base,{enabled:!0,run:$,directory:null,timeoutMs:u,options:f,source:E})}h&&(h.enabled||!s.tiers?.includes(n))&&l.set(e.base,h);for(const[E,u]of o){const f=u.findLast(
$=>$.tiers[n])?.tiers[n];f&&l.set(E,f)}return l}function r(n,{directory:t}){return(0,T.uJ)(n,t?.replaceAll("\\","/")??".")}function a(n,t){return[...t].filter(([o,e])=>(0,T.UO)(e.run?o:r(o,e),n)).sort(
([o],[e])=>o.split("/").length-e.split("/").length||+(e===".")-+(o===".")).at(-1)?.[1]}function D(n,{source:t}){throw new O.ny(`${t.file}:${t.line}: ${n} is declared with no command, and none was dete\
cted.`,'Give it one with "run:".',{file:t.file??void 0,line:t.line??void 0})}function W({tier:n,check:t,project:o,command:e},s,i){const l=r(o,s),h=i.inspect(e,l,n),E={tier:n,check:t,project:o,directory:l,
command:e,profile:h,source:[s.source]};return{step:{...d(E,s,i),isUsersCommand:!0},config:s,waits:null}}function C(n){const{workspace:t,config:o}=n.settings,e=new Map([[t.base,o.checks]]);for(const[s,
i]of n.projects)e.set(s,[...e.get(s)??[],...i.flatMap(({checks:l})=>l)]);return[...e].flatMap(([s,i])=>[...new Map(i.map(l=>[l.name,l])).values()].map(l=>W({tier:l.tier,check:l.name,project:s,command:l.
run},l,n)))}function K(n,t){const o=n.filter(({options:i})=>(0,_.isDeepStrictEqual)(i.env,t.options.env)),e=new Set(o.flatMap(({profile:i})=>i.besides??[])),s=o.some(({command:i})=>(0,P.jt)(i)===(0,P.
jt)(t.command));return(0,p.SO)(o,t)&&(s||(t.profile.besides??[]).every(i=>e.has(i)))}function R(n,t,o){const e=m(n,o),s=[...e].flatMap(([u,f])=>f.run?W({tier:n,check:null,project:u,command:f.run},f,o):
[]),i=[],l=[];for(const u of o.harnesses.filter(f=>f.tier===n)){const{directory:f,command:$}=u,B=a(f,e),b=s.find(L=>L.config===B)?.step;if(b)f!==b.directory&&l.push(`The declared ${n} command replaces\
 \`${(0,P.jt)($)}\` in ${f}, which it may not cover.`);else{const L=[...u.evidence,...B?[B.source]:[]],I={tier:n,check:null,project:f,directory:f,command:$,profile:u,source:L};i.push({step:d(I,B,o),config:B,
waits:U(u)})}}const h=[...i,...s,...t.filter(({step:u})=>u.tier===n)];for(const u of e.values())u.enabled&&!h.some(f=>f.config===u||f.step.check!==null)&&D(n,u);const E=t.map(({step:u})=>u);return{candidates:h.
filter(u=>!(i.includes(u)&&K(E,u.step))),risks:l}}})};
