"use strict";exports.id=7978,exports.ids=[7978,5597],exports.modules={67978:((v,a,d)=>{d.d(a,{Ev:()=>l,SO:()=>f,U_:()=>m});var i=d(80144),c=d(43228);function m(o,e,t){const[r,s]=typeof t=="string"?[t,t]:[t("it"),t(
"them")],_=`${o.id} (\`${(0,i.jt)(o.command)}\`) did not run: ${r}`;return{step:o,by:e,why:r,reason:_,sharedReason:s}}function l({tier:o}){return(0,c.lG)(o)||o==="coverage"}function f(o,e){const t=o.filter(
({tier:n})=>n==="coverage"==(e.tier==="coverage")),r=({directory:n,command:u})=>n===e.directory&&(0,i.jt)(u)===(0,i.jt)(e.command),{work:s}=e.profile,_=new Set(t.flatMap(({profile:n})=>n.work));return t.
some(r)||s.length>0&&s.every(n=>_.has(n))}})};
