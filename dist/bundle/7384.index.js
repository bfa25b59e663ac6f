export const id=7384,ids=[7384],modules={17384:((I,i,t)=>{t.r(i),t.d(i,{preview:()=>O});var E=t(25032),c=t(23244),d=t(65798),P=t(54687),M=t(56125);async function O(o,n){const{host:v,settings:l}=n,{baseline:r}=l.
inputs,a=await(0,P.openEarlierRuns)(n,r===null?null:(0,d.openBaseline)(r,n).record),D={...n,root:l.workspace.root,redactor:c.p.fromEnvironment(v.env,[],[])},e=await M.Selection.forPlan(o,()=>Promise.resolve(
a),D),f=await e.explain(a),{plan:_}=e.withoutUnaffected(o),u=s=>o.detection.testFiles.flatMap(({project:m,files:x})=>x.filter(B=>(0,E.Q)(s,B,m))),R=s=>({...s,whyItRuns:f.get(s.id),whyFilesRun:e.tests?.
explain(s.id,u(s))});return{..._,steps:_.steps.map(R)}}})};
