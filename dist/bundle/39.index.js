"use strict";exports.id=39,exports.ids=[39],exports.modules={40039:((L,C,t)=>{t.d(C,{performDetect:()=>A});var I=t(72859),O=t(36091),W=t(28734),_=t(43228),R=t(91522),P=t(26631),T=t(26696),c=t(30513),M=t(24546);function j(o){
const n=o instanceof M.G$,r=n?o.path:o.blocker.file??null,a=n?"root_missing":"parse_error";return{detection:{...c.XV,failure:{whatFailed:a,detail:o.message,offendingPath:r}},plan:{...c.XV,steps:[],leftOut:[],
switchedOff:[]},ci:[]}}async function A(o,n,r){const a=new Date;try{if(r)throw r;const{settings:s,tree:i}=await(0,M.M5)(o,n),m=(0,c.WQ)(i,s,(0,T.l)(s.workspace.root,n.env)),f=(0,c.rP)(i,s,m),{plan:l}=f,
E=(0,O.Hh)(f.ci,new Set(l.steps.map(({id:e})=>e))),d=m.detect(),B=d.failure?.whatFailed==="no_harness_detectable"&&l.steps.some(({tier:e})=>(0,_.lG)(e)),K=[...l.risks,...d.risks,...(0,O.Ws)(E).risks.map(
({text:e})=>e)],D={...d,risks:K,failure:B?null:d.failure},h=s.config.affected?await(await Promise.all([t.e(9691),t.e(6754),t.e(8881),t.e(4687),t.e(6125),t.e(5798),t.e(7384)]).then(t.bind(t,17384))).preview(
f,{host:n,settings:s,tree:i}):l,g=(0,P.x)({detection:D,plan:h,ci:E},s.workspace,a.toISOString()),v=(0,I._)(o,"output-directory");if(v!==null){const{path:e,problem:u}=(0,R.R9)(v,n,a);if(u)throw u;(0,c.
eT)(e,g)}return{planned:{detection:{...D,risks:[...l.risks,...d.risks]},plan:h,ci:E},document:g,exitCode:D.failure?1:0}}catch(s){if(!(s instanceof W.ny))throw s;const i=j(s);return{planned:i,document:(0,P.
x)(i,{root:n.directory,base:"."},a.toISOString()),exitCode:2}}}})};
