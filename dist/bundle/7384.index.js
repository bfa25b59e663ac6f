"use strict";exports.id=7384,exports.ids=[7384],exports.modules={17384:((I,i,s)=>{s.r(i),s.d(i,{preview:()=>O});var E=s(25032),d=s(23244),c=s(65798),P=s(54687),M=s(56125);async function O(e,n){const{host:v,settings:l}=n,
{baseline:r}=l.inputs,a=await(0,P.openEarlierRuns)(n,r===null?null:(0,c.openBaseline)(r,n).record),D={...n,root:l.workspace.root,redactor:d.p.fromEnvironment(v.env,[],[])},o=await M.Selection.forPlan(
e,()=>Promise.resolve(a),D),u=await o.explain(a),{plan:_}=o.withoutUnaffected(e),f=t=>e.detection.testFiles.flatMap(({project:m,files:x})=>x.filter(B=>(0,E.Q)(t,B,m))),R=t=>({...t,whyItRuns:u.get(t.id),
whyFilesRun:o.tests?.explain(t.id,f(t))});return{..._,steps:_.steps.map(R)}}})};
